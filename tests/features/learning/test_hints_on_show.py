"""Hints do not bury the table."""

from simcord import ResponseMessage

from tests.cogs.tables.test_solo import solo
from tests.support.casino import text


def hints(casino):
    stored = casino.env.backend.messages[casino.channel.id].values()
    return [said for each in stored if "the best move is" in (said := text(ResponseMessage(casino.env, each)))]


async def test_a_player_has_one_hint_and_it_goes_with_its_decision(casino):
    await casino.deal("A T 9 2 T 9  7", casino.ana, casino.ben)
    for _ in range(2):
        await casino.press(casino.ana, "Hint")
    await casino.slash(casino.cy, "blackjack", bet="10")
    assert len(hints(casino)) == 1
    await casino.press(casino.ana, "Hit")
    assert hints(casino) == []


async def test_a_hint_on_insurance_goes_when_it_is_declined_and_one_on_a_move_when_time_runs_out(casino):
    await casino.deal("T A 6 9")
    await casino.press(casino.ana, "Hint")
    await casino.press(casino.ana, "No insurance")
    assert hints(casino) == []
    await casino.press(casino.ana, "Hint")
    await casino.wait(31)
    assert hints(casino) == []


async def test_a_hint_at_another_table_takes_its_place(casino):
    await casino.deal("T 9 6 9")
    await casino.press(casino.ana, "Hint")
    await casino.press(casino.ana, "Hint", await solo(casino, "T 9 T 9", private=True))
    assert ["### Stand" in said for said in hints(casino)] == [True]


async def test_a_restart_leaves_no_hint_behind(casino):
    await casino.deal("T 9 6 9")
    await casino.press(casino.ana, "Hint")
    await casino.restart()
    assert hints(casino) == []
