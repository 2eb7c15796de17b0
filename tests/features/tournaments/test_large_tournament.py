"""A field of more than seven: the qualifier, the cut and the final."""

import json
import re

import pytest

from bot.store.casinos import economy
from tests.features.tournaments.test_tournament import balances, play_round
from tests.support.casino import buttons, parts, private, text
from tests.support.panels import DAY, LOSS, WIN, delete, downloaded, ranks, rows_with, says, skip


async def open_qualifier(casino, count=9, **options):
    players = [casino.member(f"entrant{n}") for n in range(count)]
    asked = {"players": count, "rounds": 1, "buy_in": "100", "play": False} | options
    await casino.slash(casino.admin, "tournament", **asked)
    for who in players:
        assert "signed up" in private(await casino.press(who, "Join"))
    await casino.wait(5)
    return players


async def sit(casino, who):
    table = (await casino.press(who, "Play")).response
    assert table.ephemeral
    return table


async def play_hand(casino, who, table, cards, bet):
    casino.stack(cards)
    await who.submit_modal(await casino.press(who, "Bet…", table), {"bet": str(bet)})
    await casino.wait(1)
    await casino.press(who, "Stand", table)
    await casino.wait(3)


async def qualify(casino, players):
    """Each wins more than the one before."""
    for nth, who in enumerate(players, 1):
        await play_hand(casino, who, await sit(casino, who), WIN, 10 * nth)
    await casino.wait(4)


def pinged(casino):
    """Whom each plain message names."""
    return [[int(id) for id in re.findall(r"<@(\d+)>", each.content)] for each in casino.messages() if each.content]


async def test_a_field_qualifies_the_best_seven_play_the_final_and_the_whole_pool_is_paid(casino):
    players = await open_qualifier(casino)
    assert pinged(casino) == [[who.id for who in players]]
    await qualify(casino, players[:8])
    assert ranks(casino.table())[0] == (1, players[7].id, "1,080")
    place = private(await casino.press(players[0], "My place"))
    assert "**#8** of 9, with 1,010" in place and "cut is now **1,020**" in place
    await casino.restart()

    await play_hand(casino, players[8], await sit(casino, players[8]), LOSS, 500)
    await casino.wait(4)
    finalists = players[7:0:-1]
    assert [sorted(each) for each in pinged(casino)[1:]] == [sorted(who.id for who in finalists)]
    assert {stack for *_, stack in ranks(casino.table())} == {"1,000"}
    assert "didn't make the final" in private(await casino.press(players[0], "Bet 10"))
    await casino.wait(25)
    await play_round(casino, "llllwww", dict(zip(finalists, (10, 20, 30, 40, 50, 60, 70), strict=True)))
    assert [row[1] for row in ranks(casino.table())] == [players[n].id for n in (1, 2, 3, 7, 6, 5, 4)]
    won = [balance - 900 for balance in await balances(casino, players)]
    assert [str(prize) for prize in won] == ["0", "490.91", "245.46", "163.63", *["0"] * 5]
    assert "You won **245.46**" in private(await casino.press(players[2], "My place"))


async def test_the_deadline_stands_open_hands_and_charges_for_unplayed_rounds(casino):
    players = await open_qualifier(casino, 8, rounds=3)
    early, late = players[6:]
    await play_hand(casino, early, await sit(casino, early), WIN, 100)
    await casino.wait(560)
    table = await sit(casino, late)
    casino.stack(LOSS)
    await casino.press(late, "Bet 100", table)
    await casino.wait(45)
    assert "The final" in casino.text()
    await casino.wait(300)
    assert "**#2** of 8, with 880" in private(await casino.press(late, "My place"))
    assert "played no round" in private(await casino.press(players[0], "My place"))
    assert pinged(casino)[-1] == [early.id, late.id]


async def test_a_qualifier_table_that_has_closed_opens_again_with_the_same_stack(casino):
    ana, *_ = await open_qualifier(casino, 8, rounds=2, qualifier="1440")
    await play_hand(casino, ana, await sit(casino, ana), WIN, 250)
    await skip(casino, 3600)
    await casino.restart()
    table = await sit(casino, ana)
    assert "stack of **1,250**" in text(table) and "round 2 of 2" in text(table)
    await play_hand(casino, ana, table, LOSS, 50)
    assert "with 1,200" in private(await casino.press(ana, "Play"))
    assert "aren't in this tournament" in private(await casino.press(casino.cy, "Play"))
    assert await casino.balance(ana) == 900


async def test_if_no_finalist_comes_the_qualifier_decides(casino):
    players = await open_qualifier(casino, 8, rounds=1)
    await qualify(casino, players)
    await casino.wait(300)
    assert [row[1] for row in ranks(casino.table())] == [who.id for who in reversed(players)]
    assert sum(await balances(casino, players)) == 8000


async def test_a_qualifier_that_nobody_plays_returns_the_buy_ins(casino):
    players = await open_qualifier(casino, 8)
    await casino.wait(610)
    assert "is cancelled" in casino.text()
    assert await balances(casino, players) == [1000] * 8


@pytest.mark.parametrize("part", ["qualifier", "final"])
async def test_deleting_the_channel_saves_nobody_from_losing(casino, part):
    players = await open_qualifier(casino, 8)
    await qualify(casino, players[:2] if part == "qualifier" else players)
    elsewhere = casino.guild.create_text_channel("elsewhere")
    casino.env.backend.delete_channel(casino.channel.id)
    await casino.wait(700)
    held = [await casino.balance(who, elsewhere) for who in players]
    assert sum(held) == 8000
    assert held.index(max(held)) == (1 if part == "qualifier" else 7)


async def test_an_entrant_finds_their_qualifier_from_any_channel(casino):
    ana, *_ = await open_qualifier(casino, 8)
    found = (await casino.slash(ana, "tournament", casino.guild.create_text_channel("elsewhere"))).response
    assert found.ephemeral
    assert "Bet 10" in buttons((await casino.press(ana, "Play", found)).response)


async def test_an_admin_cancels_in_the_qualifier_and_open_hands_change_nothing(casino):
    players = await open_qualifier(casino, 8)
    table = await sit(casino, players[0])
    casino.stack(WIN)
    await casino.press(players[0], "Bet 100", table)
    assert "cancel a tournament in `/casino tournaments`" in await says(casino, casino.admin, "casino close")
    panel = (await casino.slash(casino.admin, "casino tournaments")).response
    (menu,) = [part for part in parts(panel) if "Cancel" in part.get("placeholder", "")]
    await casino.select(casino.admin, panel, [menu["options"][0]["value"]], custom_id=menu["custom_id"])
    await casino.press(casino.admin, "Cancel the tournament", panel)
    await casino.wait(5)
    assert "is cancelled" in casino.text() and "is cancelled" in text(table)
    assert await balances(casino, players) == [1000] * 8
    assert "cancelled a tournament" in await says(casino, casino.admin, "casino log")


async def test_everyone_is_pinged_once_in_messages_that_fit_even_through_a_restart(casino, monkeypatch):
    monkeypatch.setattr("bot.features.tournaments.messages.calls.MAX_IN_A_MESSAGE", 2)
    players = await open_qualifier(casino, 12)
    await casino.restart()
    await casino.wait(20)
    assert [id for each in pinged(casino) for id in each] == [who.id for who in players]
    assert "Play" in buttons(casino.messages()[-1])


async def test_an_entrant_downloads_their_place_and_is_deleted_once_it_is_over(casino):
    players = await open_qualifier(casino, 8)
    ana = players[0]
    await qualify(casino, [ana])
    copy = await casino.press(ana, "Download my data", (await casino.slash(ana, "privacy")).response)
    assert [each["stack"] for each in json.loads(downloaded(casino, copy))["tournaments_entered"]] == [101_000]
    await delete(casino, ana)
    await casino.wait(1000)
    assert await rows_with(casino, ana.id) == await rows_with(casino, "entrant0") == []
    await skip(casino, 8 * DAY)
    await casino.wait(61)
    assert await rows_with(casino, 'INTO "entrants"') == await rows_with(casino, 'INTO "tournaments"') == []


async def test_the_end_has_a_podium(casino):
    players = await open_qualifier(casino, 8)
    await qualify(casino, players[:1])
    await casino.wait(900)
    (picture,) = [item for part in parts(casino.table()) for item in part.get("items", ())]
    assert "entrant0" in picture["description"]


async def test_the_only_entrant_who_plays_wins_even_by_losing(casino):
    players = await open_qualifier(casino, 8)
    ping = next(each for each in casino.messages() if each.content)
    await play_hand(casino, players[3], (await casino.press(players[3], "Play", ping)).response, LOSS, 500)
    await casino.wait(610)
    assert ranks(casino.table())[0] == (1, players[3].id, "500 · **wins 800**")


async def test_closing_tables_and_limiting_channels_leave_a_large_tournament_to_finish(casino):
    players = await open_qualifier(casino, 8)
    await casino.services.database.run(economy.change, casino.guild.id, channels=(1,))
    await qualify(casino, players)
    assert "can cancel a tournament" in await says(casino, casino.admin, "casino close")
    assert "1 tournament is open" in await says(casino, casino.admin, "casino season")
    assert "The final" in casino.text()


async def test_the_standings_go_on_after_the_channel_was_lost_for_a_moment(casino):
    players = await open_qualifier(casino, 8, qualifier="60")
    await skip(casino, 1200)
    (view,) = casino.services.tables.everywhere()
    casino.services.writers.get(view.id).lose_channel()
    await qualify(casino, players[:1])
    assert "Finished: 1 of 8" in casino.text()


async def test_an_entrant_who_missed_the_cut_and_presses_a_move_at_the_final_is_told_so(casino):
    players = await open_qualifier(casino, 8)
    await qualify(casino, players)
    casino.stack("T T T T T T T 9 8 8 8 8 8 8 8 8")
    for who in players[1:]:
        await casino.press(who, "Bet 10")
    await casino.wait(6)
    assert "didn't make the final" in private(await casino.press(players[0], "Stand"))
    assert "aren't in this tournament" in private(await casino.press(casino.cy, "Stand"))
