"""A bet that one table turns away goes along to the next."""

import pytest

from bot.features.crowd import seating
from tests.cogs.tables.test_solo import solo
from tests.support.casino import buttons, text
from tests.support.panels import WIN, set_balance, submit


@pytest.fixture
async def full(casino):
    await casino.set_house(seats=1, perfect_pairs="yes")
    await casino.slash(casino.ana, "blackjack", bet="10")
    return casino.table()


async def test_a_quick_bet_goes_to_the_other_table_and_is_placed_once(casino, full):
    refusal = (await casino.press(casino.ben, "Bet 50", full)).response
    assert "Your bet goes with you." in text(refusal)
    for _ in range(2):
        await casino.press(casino.ben, "Join another table", refusal)
    assert f"{casino.ben.mention} bets **50**" in casino.text()
    assert (len(casino.messages()), await casino.balance(casino.ben)) == (2, 950)


async def test_so_does_a_typed_share_with_its_side_bet(casino):
    await casino.set_house(seats=1, perfect_pairs="yes")
    await casino.slash(casino.ana, "blackjack")
    form = await casino.press(casino.ben, "Bet…")
    await casino.press(casino.ana, "Bet 10")
    refusal = (await submit(casino.ben, form, bet="half", perfect_pairs="20")).response
    await casino.press(casino.ben, "Join another table", refusal)
    assert await casino.balance(casino.ben) == 1000 - 490 - 20


async def test_with_no_amount_nothing_is_bet(casino, full):
    refusal = (await casino.press(casino.ben, "Bet…", full)).response
    assert "Your bet" not in text(refusal)
    await casino.press(casino.ben, "Join another table", refusal)
    assert await casino.balance(casino.ben) == 1000


async def test_a_free_hand_goes_along_too(casino, full):
    await set_balance(casino, casino.ben, 0)
    free = buttons(full)["Bet 10"].replace("bet@", "free@").rpartition(":")[0]
    refusal = casino.emit_click(casino.ben, free, full)
    await casino.settle()
    await casino.press(casino.ben, "Join another table", refusal.response)
    assert "plays a free hand" in casino.text()


@pytest.mark.parametrize("label", ["Join the crowd", "Play solo"])
async def test_from_a_channel_of_full_tables(casino, full, label):
    for n in range(3):
        await casino.slash(casino.member(f"fan{n}"), "blackjack", bet="10")
    casino.stack(WIN)
    await casino.press(casino.ben, label, (await casino.slash(casino.ben, "blackjack", bet="70")).response)
    assert await casino.balance(casino.ben) == 930


async def test_from_a_full_crowd(casino, monkeypatch):
    monkeypatch.setattr(seating, "MAX_PLAYERS", 1)
    await casino.slash(casino.ana, "crowd", bet="10")
    casino.stack(WIN)
    await casino.press(casino.ben, "Play solo", (await casino.press(casino.ben, "Bet 50")).response)
    assert await casino.balance(casino.ben) == 950


async def test_from_someone_elses_solo_table(casino):
    await casino.press(casino.ana, "Stand", table := await solo(casino, WIN, bet="100"))
    await casino.finish()
    casino.stack(WIN)
    await casino.press(casino.ben, "Play solo", (await casino.press(casino.ben, "Bet 50 (½)", table)).response)
    assert await casino.balance(casino.ben) == 950
