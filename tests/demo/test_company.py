"""The scripted players in a duel, and at the end of an evening."""

import pytest

from bot.demo.reading import Label, read
from bot.ui.words import LANGUAGES, Words
from tests.support.casino import buttons, text

ANA_FIRST, ANA_SECOND = "A T 9 K 9 9", "T A 9 9 K 9"  # she has blackjack, and the other 19 against 18
ALL_BLACKJACKS = "A A A 9 K K K 9"


def said(evening):
    return "\n".join(map(text, evening.casino.messages()))


async def test_a_friend_accepts_a_duel_plays_it_and_asks_for_a_rematch(evening, casino, stacker):
    stacker(ANA_FIRST, ANA_SECOND, ANA_FIRST, ANA_SECOND, ANA_FIRST)
    milo = evening.friends[0]
    await casino.slash(evening.ana, "duel", opponent=milo, stake="100")
    for _ in range(5):
        await evening.until(lambda: evening.offers("Bet 100"), within=10)
        await casino.press(evening.ana, "Bet 100")
        await evening.until(lambda: not evening.offers("Bet 100"), within=5)
    await evening.until(lambda: evening.offers("Rematch"), within=10)
    assert [await casino.balance(each) for each in (evening.ana, milo)] == [1100, 900]

    await evening.until(lambda: evening.offers("Accept"), within=10)
    await evening.wait(10)
    assert f"{milo.mention} challenges {evening.ana.mention}" in casino.text()
    await casino.press(evening.ana, "Decline")
    after = said(evening)
    await evening.wait(30)
    assert said(evening) == after


@pytest.mark.parametrize("guests", [1])
async def test_a_guest_accepts_a_duel_too(evening, casino):
    await casino.slash(evening.ana, "duel", opponent=evening.guests[0])
    await evening.until(lambda: "Duel round 1 of 5" in said(evening), within=5)


async def test_a_friend_who_cannot_pay_the_stake_declines(evening, casino):
    milo = evening.friends[0]
    await casino.slash(evening.ana, "duel", opponent=milo, stake="500")
    await casino.slash(evening.ana, "casino set", player=milo, amount="40", reason="a test")
    await evening.until(lambda: "declined a duel" in said(evening), within=5)
    await evening.wait(5)
    assert await casino.balance(milo) == 40


async def test_friends_keep_out_of_a_duel_between_two_people(evening, casino):
    await casino.slash(evening.ana, "duel", opponent=evening.ben)
    await evening.wait(10)
    assert evening.offers("Accept")


async def test_friends_stay_while_anyone_does_and_their_leaving_brings_the_recap(evening, casino, stacker):
    stacker(*[ALL_BLACKJACKS] * 3)
    for _ in range(3):
        await casino.press(evening.ana, "Bet 100")
        await evening.until(lambda: not evening.offers("Bet 100"), within=20)
        await evening.until(lambda: evening.offers("Rebet"), within=10)
    await evening.wait(30)
    assert "Tonight" not in said(evening)
    await casino.press(evening.ana, "Leave")
    await evening.until(lambda: "Tonight" in said(evening), within=10)
    (recap,) = (each for each in casino.messages() if "Tonight" in text(each))
    assert all(each in text(recap) for each in ("Ana", "+450", "Milo", "+225", "Noor", "+45"))

    await casino.press(evening.ana, next(iter(buttons(recap))), on=recap)
    await evening.wait(1)
    (table,) = (each for each in casino.messages() if "Bet 100" in buttons(each))
    await casino.press(evening.ana, "Bet 100", on=table)
    await evening.wait(3)
    assert [await casino.balance(each) for each in evening.friends] == [1175, 1035]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_challenges_buttons_are_told_apart_in_every_language(language):
    labels = map(Words(language), ("Accept", "Decline", "Rules", "Withdraw", "Rematch"))
    table = read([{"type": 2, "label": label, "custom_id": label} for label in labels])
    assert [button.label for button in table.buttons] == [Label.ACCEPT, Label.REFUSE, Label.REMATCH]
