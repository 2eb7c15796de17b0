"""/break."""

import pytest

from bot.features.breaks import rules, store
from bot.features.chips.rules import claim_daily
from bot.store import future_times
from bot.store.casinos.players import Player
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.transactions import Txn
from tests.hosting.test_restoring import back_up, go_back
from tests.support.casino import buttons, private, text
from tests.support.panels import delete, set_balance

pytestmark = pytest.mark.no_pictures

ON_A_BREAK = "You're on a break"


async def take(casino, length="A day", where="Break on this server"):
    lengths = (await casino.slash(casino.ana, "break")).response
    question = (await casino.press(casino.ana, length, lengths)).response
    return await casino.press(casino.ana, where, question)


async def is_locked_out(casino, who=None, channel=None):
    return ON_A_BREAK in text(await casino.slash(who or casino.ana, "blackjack", channel, bet="10"))


async def later(casino, days, job, *arguments):
    return await casino.services.database.run(lambda tx: job(Txn(tx.connection, tx.now + days * DAY), *arguments))


async def holds_in(casino, days):
    return bool(await later(casino, days, store.ends_at, Account(casino.guild.id, casino.ana.id)))


async def test_nothing_begins_without_the_confirmation(casino):
    await take(casino, where="Cancel")
    assert not await is_locked_out(casino)


async def test_a_break_refuses_every_bet_in_private(casino):
    await casino.slash(casino.ben, "tournament")
    sign_up = casino.table()
    assert ON_A_BREAK in private(await take(casino))
    assert ON_A_BREAK in private(await casino.press(casino.ana, "Join", sign_up))
    for command in ("blackjack", "solo", "crowd"):
        assert ON_A_BREAK in private(await casino.slash(casino.ana, command, bet="10"))
    assert await casino.balance(casino.ana) == 1000
    seen = [*map(text, casino.messages()), text(await casino.slash(casino.admin, "moderate", player=casino.ana))]
    assert "break" not in " ".join(seen).lower()


async def test_a_break_ends_by_itself(casino):
    await later(casino, -1 + 60 / DAY, rules.take, casino.ana.id, None, rules.Length.DAY)
    assert await is_locked_out(casino)
    await casino.wait(61)
    assert not await is_locked_out(casino)


@pytest.mark.parametrize(("where", "holds_abroad"), [("Break on this server", False), ("Break everywhere", True)])
async def test_a_break_holds_where_it_was_asked_for(casino, where, holds_abroad):
    channel, ana = casino.abroad(casino.ana)
    await take(casino, where=where)
    assert await is_locked_out(casino)
    assert await is_locked_out(casino, ana, channel) is holds_abroad


async def test_waiting_bets_and_buy_ins_go_back(casino):
    await casino.slash(casino.admin, "tournament", buy_in="100")
    await casino.press(casino.ana, "Join")
    for command in ("crowd", "blackjack"):
        await casino.slash(casino.ana, command, casino.guild.create_text_channel(command), bet="100")
    assert await casino.balance(casino.ana) == 700
    await take(casino)
    await casino.wait(30)
    assert await casino.balance(casino.ana) == 1000


async def test_a_waiting_bet_goes_back_though_a_kill_follows_the_confirmation(casino):
    await casino.slash(casino.ana, "blackjack", bet="100")
    await casino.services.database.run(rules.take, casino.ana.id, None, rules.Length.DAY)
    await casino.restart()
    await casino.wait(30)
    assert await casino.balance(casino.ana) == 1000 and not casino.hands(casino.ana)


async def test_an_open_hand_is_played_out(casino):
    await casino.deal("6 9 5 9 T")
    await take(casino)
    await casino.press(casino.ana, "Double")
    await casino.wait(5)
    assert await casino.balance(casino.ana) == 1200
    assert ON_A_BREAK in private(await casino.press(casino.ana, "Bet 10"))


async def test_a_broke_player_on_a_break_is_offered_nothing(casino):
    await set_balance(casino, casino.ana, 0)
    offer = (await casino.slash(casino.ana, "solo")).response
    await take(casino)
    refused = await casino.press(casino.ana, "Free hand", offer)
    assert ON_A_BREAK in private(refused) and not buttons(refused.response)


async def test_neither_a_shorter_break_nor_a_deletion_nor_a_restore_shortens_one(casino):
    backup = back_up(casino)
    await casino.slash(casino.ana, "daily")
    await take(casino, "A week")
    await take(casino, "A day")
    await delete(casino, casino.ana)
    await go_back(casino, backup)
    assert await is_locked_out(casino)
    assert await holds_in(casino, 6.9) and not await holds_in(casino, 7.1)


async def test_a_new_season_does_not_lift_a_break(casino):
    await casino.slash(casino.ana, "daily")
    await take(casino)
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, next(label for label in buttons(question) if label.startswith("Start")), question)
    await casino.wait(5)
    assert await casino.balance(casino.ana) == 1000
    assert await is_locked_out(casino)


async def test_a_break_from_a_clock_that_was_ahead_keeps_its_length(casino):
    await later(casino, 300, rules.take, casino.ana.id, None, rules.Length.WEEK)
    await future_times.bring_back(casino.services.database)
    assert await is_locked_out(casino)
    assert await holds_in(casino, 6.9) and not await holds_in(casino, 7.1)


@pytest.mark.parametrize(("claimed_days_ago", "streak"), [(0, 2), (3, 1)])
async def test_a_streak_waits_for_the_end_of_a_break_unless_it_had_lapsed(casino, claimed_days_ago, streak):
    ana = Player(casino.ana.id, "ana")
    await later(casino, -claimed_days_ago, claim_daily, casino.guild.id, ana)
    await take(casino, "A month")
    assert (await later(casino, 30.5, claim_daily, casino.guild.id, ana)).streak == streak
