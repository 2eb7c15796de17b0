"""A second tap, on whatever button the first has brought under the finger."""

import pytest

from tests.cogs.tables.test_solo import solo
from tests.support import drilling
from tests.support.casino import buttons, private, text
from tests.support.panels import WIN


async def slip(casino, label, on, after=0.25):
    await casino.wait(after)
    tap = casino.emit_click(casino.ana, buttons(on)[label], on, slips=True)
    await casino.settle()
    assert tap.acknowledged and not tap.followups


@pytest.mark.parametrize(("after", "total"), [(0.15, 6), (0.35, 6), (0.45, 8)])
async def test_hit_draws_one_card(casino, after, total):
    await casino.deal("2 9 2 9 2 2")
    await casino.press(casino.ana, "Hit")
    await slip(casino, "Hit", casino.table(), after)
    assert f"**{total}**" in casino.hands(casino.ana)[0]


async def test_a_slip_does_not_put_off_the_next_tap(casino):
    await casino.deal("2 9 2 9 2 2")
    await casino.press(casino.ana, "Hit")
    for _ in range(2):
        await slip(casino, "Hit", casino.table())
    assert "**8**" in casino.hands(casino.ana)[0]


@pytest.mark.parametrize(("cards", "label"), [("2 9 2 9", "Hit"), ("2 A 2 9", "Insurance")])
async def test_rebet_plays_nothing_of_the_next_hand(casino, cards, label):
    await casino.press(casino.ana, "Stand", table := await solo(casino, WIN, bet="100"))
    await casino.finish()
    casino.stack(cards)
    await casino.press(casino.ana, "Rebet", table)
    dealt = text(table)
    await slip(casino, label, table)
    assert text(table) == dealt and await casino.balance(casino.ana) == 1000


async def test_a_private_hand_is_posted_only_after_a_yes_and_then_once(casino):
    await casino.slash(casino.ana, "settings", pace="instant")
    await casino.press(casino.ana, "Stand", table := await solo(casino, WIN, private=True))
    await slip(casino, "Share replay", table)
    question = (await casino.press(casino.ana, "Share replay", table)).response
    assert question.ephemeral and "where everyone can see it" in text(question)
    await slip(casino, "Post it", question)
    await casino.press(casino.ana, "Cancel", question)
    assert casino.messages() == []

    question = (await casino.press(casino.ana, "Share replay", table)).response
    for _ in range(2):
        casino.emit_click(casino.ana, buttons(question)["Post it"], question)
    await casino.settle()
    (shared,) = casino.messages()
    assert "ana shared a replay" in text(shared) and shared.attachments
    assert question.id not in casino.env.backend.messages[casino.channel.id]


async def test_a_drills_next_question_is_not_answered_unseen(casino):
    shown = await drilling.train(casino, "today")
    await drilling.tap(casino, shown, "Stand")
    await slip(casino, "Stand", shown)
    assert text(shown).count("⬜") == 9


async def test_a_tap_on_another_message_is_no_slip(casino):
    await casino.deal("2 9 2 9 2")
    guide = (await casino.slash(casino.ana, "help")).response
    await casino.press(casino.ana, "Hit")
    assert "`/rules`" in private(await casino.ana.click(guide, label="All commands"))
