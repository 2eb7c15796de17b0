"""Deleting one's data is never a move in the game."""

import re

from tests.features.staff.test_moderation import ban, look_at, take_back
from tests.features.standings.test_seasons import end_season
from tests.support.casino import buttons, private, text
from tests.support.drilling import best, finish, tap, train, worst
from tests.support.panels import (
    DAY,
    LOSS,
    WIN,
    delete,
    other_server,
    play,
    ranks,
    rows_with,
    says,
    set_balance,
    set_economy,
    skip,
)


async def board(casino, by):
    return [row[1:] for row in ranks(await casino.slash(casino.cy, "leaderboard", by=by))]


async def test_the_seasons_and_the_weeks_losses_outlast_any_number_of_deletions(casino):
    ana, ben = casino.ana, casino.ben
    await play(casino, LOSS, bet="800")
    for _ in range(2):
        await delete(casino, ana)
        assert await rows_with(casino, ana.id) == await board(casino, "week") == []
        await set_balance(casino, ana, 200)
    await play(casino, WIN, bet="200")
    await casino.press(ana, "Leave")
    await play(casino, WIN, who=ben)
    for by in ("winnings", "week"):
        assert [(who, net.replace("−", "-")) for who, net in await board(casino, by)] == [
            (ben.id, "+100"),
            (ana.id, "-600"),
        ]
    await end_season(casino)
    assert "🥇" in await says(casino, ben, "stats") and "🥇" not in await says(casino, ana, "stats")


async def test_a_mistake_just_before_a_deletion_still_counts(casino):
    await play(casino, "T 9 2 9")
    await delete(casino, casino.ana)
    await set_balance(casino, casino.ana, 100)
    await play(casino, WIN)
    assert "50%" in (await says(casino, casino.ana, "stats")).replace("50.0%", "50%")


async def test_what_is_held_over_goes_when_it_would_have_lapsed(casino):
    await casino.slash(casino.ana, "give", player=casino.ben, amount="5")
    await play(casino, LOSS)
    await train(casino, "today")
    await delete(casino, casino.ana)
    assert len(await rows_with(casino, 'INTO "holdovers"')) == 3
    await skip(casino, 8 * DAY)
    await casino.wait(61)
    assert len(await rows_with(casino, 'INTO "holdovers"')) == 1
    await end_season(casino)
    await casino.wait(61)
    assert await rows_with(casino, 'INTO "holdovers"') == await rows_with(casino, 'INTO "gifts"') == []


async def test_an_organisers_allowance_stays_taken_and_a_ban_still_ends_their_tournaments(casino):
    ana = casino.ana
    for start in ("in 2h", "in 3h"):
        await casino.slash(ana, "tournament", casino.guild.create_text_channel(start[3:]), start=start, weekly=True)
    assert "has been deleted" in await delete(casino, ana)
    assert await rows_with(casino, ana.id) == []
    assert "2 tournaments" in await says(casino, ana, "tournament", start="in 4h")
    await skip(casino, 3 * 3600)
    await casino.wait(130)
    assert "2 tournaments" in await says(casino, ana, "tournament", start="in 4h")
    await ban(casino, ana)
    await casino.wait(130)
    assert "No tournament is open" in await says(casino, casino.admin, "casino tournaments")


async def test_an_organiser_who_deleted_their_data_can_still_cancel(casino):
    await casino.slash(casino.ana, "tournament", start="in 2h")
    await delete(casino, casino.ana)
    question = (await casino.press(casino.ana, "Cancel")).response
    await casino.press(casino.ana, next(iter(buttons(question))), question)
    assert "No tournament is open" in await says(casino, casino.admin, "casino tournaments")


async def test_there_is_no_second_try_at_todays_ten_on_any_server(casino):
    channel, ana_there, _ = other_server(casino)
    begun = await train(casino, "today", ana_there, channel)
    await finish(casino, await train(casino, "today"), worst)
    await delete(casino, casino.ana)
    assert "had your try" in await says(casino, casino.ana, "train", drill="today")
    assert "had your try" in private(await tap(casino, begun, best(begun), ana_there))
    await delete(casino, casino.ana, "Delete everywhere")
    assert "had your try" in await says(casino, ana_there, "train", channel, drill="today")
    await skip(casino, DAY)
    assert "Stand" in buttons(await train(casino, "today"))


async def test_a_deleted_givers_gift_can_be_followed_and_its_chips_wait_for_them(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ben, "give", player=ana, amount="900")
    await delete(casino, ben)
    (tag,) = re.findall(r"900 · (#\w+) → ana", text(await look_at(casino, casino.admin, ana)))
    assert f"{tag} = {ben.mention}" in text(await look_at(casino, casino.admin, ben))
    assert "Taken back: 900 of 900" in await take_back(casino, ben)
    assert await rows_with(casino, ben.id) == []
    assert [await casino.balance(who) for who in (ana, ben)] == [1000, 900]
    await casino.slash(ben, "daily")
    assert await casino.balance(ben) == 1100


async def test_a_deletion_escapes_neither_a_taking_back_nor_a_debt(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ben, "give", player=ana, amount="900")
    await delete(casino, ana)
    assert "Taken back: 0 of 900" in await take_back(casino, ben)
    await casino.slash(ana, "daily")
    await delete(casino, ana)
    assert "taken back: 700" in await says(casino, ana, "balance")
    await set_balance(casino, ana, 1000)
    assert [await casino.balance(who) for who in (ana, ben)] == [300, 1000]


async def test_a_deletion_does_not_lift_the_cap_on_gifts(casino):
    await set_economy(casino, "Gifts", gift_cap="100")
    await casino.slash(casino.ana, "give", player=casino.ben, amount="100")
    await delete(casino, casino.ana)
    await casino.slash(casino.ana, "daily")
    assert "can still give 0" in await says(casino, casino.ana, "give", player=casino.ben, amount="100")
