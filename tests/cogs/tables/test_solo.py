"""/solo."""

from decimal import Decimal

import pytest

from bot.features.fairness.rules import read_proof
from bot.ui.writing.table_message import STORE_TOKEN_EVERY_SECONDS
from tests.support.casino import buttons, private, text
from tests.support.panels import BLACKJACK, LOSS, WIN, delete, downloaded, rows_with, says


async def solo(casino, cards, who=None, channel=None, **options):
    casino.stack(cards)
    return (await casino.slash(who or casino.ana, "solo", channel, **options)).response


async def stand(casino, table, who=None):
    await casino.press(who or casino.ana, "Stand", table)
    await casino.wait(2)


def requests_since(casino, count):
    return [request.path.rpartition("/")[2] for request in casino.env.http_requests[count:]]


async def test_the_answer_is_the_dealt_hand_and_at_the_instant_pace_a_hand_is_two_answers(casino):
    await casino.slash(casino.ana, "settings", pace="instant")
    before = len(casino.env.http_requests)
    table = await solo(casino, "T 2 T 2 2 2 K", bet="15")
    assert "`10♠` `10♦` **20**" in text(table) and table.attachments
    await casino.press(casino.ana, "Stand", table)
    assert "Win **+15**" in text(table)
    casino.stack(BLACKJACK)
    await casino.press(casino.ana, "Rebet", table)
    assert "2 hands so far · Net +37.5" in text(table)
    await casino.wait(10)
    assert requests_since(casino, before) == ["callback", "@original"] * 3  # each picture follows its cards
    assert await casino.balance(casino.ana) == Decimal("1037.5")


async def test_with_no_bet_it_is_the_smallest_and_then_the_last_even_after_closing(casino):
    table = await solo(casino, WIN)
    assert "Staked 10\n" in text(table)
    await stand(casino, table)
    await stand(casino, await solo(casino, WIN, bet="70"))
    await casino.wait(301)
    assert "Staked 70\n" in text(await solo(casino, WIN))


async def test_double_and_half_the_bet_are_one_tap_within_the_limits_and_the_balance(casino):
    await casino.set_house(perfect_pairs="yes")
    await stand(casino, table := await solo(casino, "T 9 Q 9", bet="300", pairs="5"))
    casino.stack("T T 8 T")
    await casino.press(casino.ana, "Bet 600 (×2)", table)
    assert "Perfect Pairs −5" in text(table)
    await stand(casino, table)
    assert "Bet 1,200 (×2)" in buttons(table, disabled=True)
    casino.stack(WIN)
    await casino.press(casino.ana, "Bet 300 (½)", table)
    assert "Staked 300 ·" in text(table)


async def test_private_is_remembered_and_leaves_nothing_in_the_channel(casino):
    await stand(casino, await solo(casino, WIN, private=True))
    table = await solo(casino, WIN)
    await stand(casino, table)
    assert table.ephemeral and "Win **+10**" in text(table)
    assert casino.messages() == []
    assert not (await solo(casino, WIN, private=False)).ephemeral


async def test_people_play_beside_the_shared_table_and_cannot_press_each_others_buttons(casino):
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await casino.deal(WIN, cy)
    shared = casino.table()
    hers, his = await solo(casino, WIN, ana, bet="100"), await solo(casino, LOSS, ben, bet="100")
    for label in ("Hit", "Hint"):
        assert "someone else's solo table" in private(await casino.press(ben, label, hers))
    for who, table in ((ana, hers), (ben, his), (cy, shared)):
        await stand(casino, table, who)
    for label in ("Rebet", "Bet…", "Bet 200 (×2)", "Leave"):
        assert "someone else's solo table" in private(await casino.press(ben, label, hers))
    assert [await casino.balance(who) for who in (ana, ben, cy)] == [1100, 900, 1100]


async def test_it_comes_to_wherever_its_player_is_with_its_open_hand_and_the_old_message_goes(casino):
    other = casino.guild.create_text_channel("other")
    await solo(casino, WIN, bet="100")
    moved = await casino.slash(casino.ana, "solo", other, bet="500", private=True)
    assert "nothing more was bet" in private(moved)
    assert casino.messages() == []
    await stand(casino, moved.response)
    assert await casino.balance(casino.ana) == 1100


async def test_it_never_reposts_itself_or_pings_and_waits_when_deleted(casino):
    await casino.slash(casino.ana, "settings", ping=True)
    table = await solo(casino, WIN, bet="100")
    for _ in range(10):
        await casino.cy.send(casino.channel, "hello")
    await stand(casino, table)
    casino.stack(WIN)
    await casino.press(casino.ana, "Rebet", table)
    await casino.wait(3)
    assert casino.messages()[0].id == table.id and len(casino.messages()) == 11
    await casino.admin.delete(table)
    await casino.wait(120)
    assert casino.table() is None
    assert "Stand" in buttons((await casino.slash(casino.ana, "solo")).response)


async def test_an_open_hand_waits_ten_minutes_and_a_closed_table_is_one_line(casino):
    table = await solo(casino, WIN, bet="100")
    await casino.wait(595)
    assert "Stand" in buttons(table)
    await casino.wait(10)
    await casino.wait(301)
    assert text(table) == f"-# {casino.ana.mention} played 1 solo hand · **+100** · `/solo`"
    assert not (buttons(table) or table.attachments)


@pytest.mark.parametrize("is_private", [False, True])
async def test_a_hand_and_the_dealers_play_outlive_a_restart(casino, is_private):
    table = await solo(casino, "T 2 T 2 2 2 K", bet="100", private=is_private)
    await casino.restart()
    await casino.press(casino.ana, "Stand", table)
    await casino.restart()
    await casino.wait(6)
    assert "Win **+100**" in text(table)


async def test_after_a_restart_a_clicks_token_still_edits_its_message_as_the_original(casino):
    """Discord lets a token name by id only its own follow-ups."""
    table = await solo(casino, "T 2 T 2 2 2 K", bet="100", private=True)
    await casino.wait(STORE_TOKEN_EVERY_SECONDS)
    await casino.press(casino.ana, "Stand", table)
    casino.env.inject_error("PATCH", f"/webhooks/*/messages/{table.id}", status=404, code=10008, times=None)
    await casino.restart()
    await casino.wait(6)
    assert "Win **+100**" in text(table)


async def test_a_hand_whose_answer_was_lost_waits_for_the_command_to_be_sent_again(casino):
    casino.stack("T 9 6 9")
    casino.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)
    await casino.ana.slash(casino.channel, "solo", bet="100")
    await casino.wait(60)
    assert "Hit" in buttons((await casino.slash(casino.ana, "solo", bet="100")).response)
    assert await casino.balance(casino.ana) == 900


async def test_it_has_the_same_coach_history_statistics_and_proofs(casino):
    ana, table = casino.ana, await solo(casino, "", bet="100")
    while "Rebet" not in buttons(table):
        await casino.wait(200)
    await casino.press(ana, "Leave", table)
    assert "Round 1" in await says(casino, ana, "history")
    assert "Rounds **1**" in await says(casino, ana, "stats")
    assert read_proof(downloaded(casino, await casino.slash(ana, "fair"))).check()
    assert "No shoe has been retired" in await says(casino, casino.ben, "fair")
    assert "best move" in private(await casino.press(ana, "Hint", await solo(casino, WIN)))
    assert "goes into the next shoe" in await says(casino, ana, "fair", phrase="lucky")


async def test_a_players_look_is_for_their_own_table_only(casino):
    casino.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=None)
    assert "Solo look: **Compact" in await says(casino, casino.ana, "settings", look="compact")
    assert not (await solo(casino, WIN)).attachments
    assert (await casino.slash(casino.ana, "blackjack")).response.attachments


async def test_admins_can_make_it_private_or_turn_it_off_and_no_open_hand_is_lost(casino):
    public = await solo(casino, WIN, bet="100")
    await casino.set_house(solo="private")
    await stand(casino, public)
    assert "private only" in private(await casino.press(casino.ana, "Rebet", public))
    assert (await solo(casino, WIN, private=False)).ephemeral
    await casino.set_house(solo="off")
    await stand(casino, (await casino.slash(casino.ana, "solo")).response)
    assert "turned off here" in await says(casino, casino.ana, "solo")
    assert await casino.balance(casino.ana) == 1200


async def test_closing_a_channel_closes_the_tables_that_it_can_see(casino):
    hidden = await solo(casino, WIN, casino.ben, private=True)
    await solo(casino, WIN)
    await casino.slash(casino.cy, "blackjack")
    assert "2 tables are closed" in await says(casino, casino.admin, "casino close")
    await casino.wait(2)
    assert "Stand" in buttons(hidden)


async def test_at_a_practice_table_nothing_is_bet(casino):
    await casino.set_house(practice="yes")
    await stand(casino, table := await solo(casino, WIN))
    casino.stack(WIN)
    await casino.press(casino.ana, "Deal", table)
    assert "Stand" in buttons(table)
    assert await casino.balance(casino.ana) == 1000


@pytest.mark.parametrize("wait", [0, 301], ids=["open", "closed"])
async def test_deletion_takes_the_table_too(casino, wait):
    await stand(casino, await solo(casino, WIN))
    await casino.wait(wait)
    assert "has been deleted" in await delete(casino, casino.ana)
    await casino.wait(2)
    assert await rows_with(casino, casino.ana.id) == []
