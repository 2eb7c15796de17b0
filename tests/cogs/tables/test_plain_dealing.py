"""A click means what its sender saw, and what the table tells them is true."""

import re

import pytest

from bot.runtime.executor import TooBusy
from bot.ui.words import Words
from tests.support.casino import BUTTON, buttons, parts, private, text
from tests.support.panels import LOSS, WIN, play, prefilled, says, set_balance


async def test_the_moves_cannot_be_pressed_under_an_insurance_offer(casino):
    await casino.deal("2 A 3 9")
    assert {"Hit", "Stand", "Double"} <= buttons(casino.table(), disabled=True).keys()
    assert parts(casino.table())[-1]["type"] == BUTTON


async def test_a_quick_bet_keeps_side_bets_and_the_form_opens_on_the_bet_that_lies(casino):
    ana = casino.ana
    await casino.set_house(perfect_pairs="yes")
    await casino.slash(ana, "blackjack", bet="100", pairs="20")
    await casino.press(ana, "Bet 50")
    assert "Perfect Pairs: 20" in casino.text()
    assert "side bet of 20 chips can't be more" in private(await casino.press(ana, "Bet 10"))
    form = await casino.press(ana, "Bet…")
    assert prefilled(form.modal) == {"bet": "50", "perfect_pairs": "20"}
    await ana.submit_modal(form, {"bet": "10", "perfect_pairs": ""})
    assert await casino.balance(ana) == 990


async def test_a_table_that_everyone_has_left_waits_for_friends_again(casino):
    await play(casino, WIN)
    await casino.press(casino.ana, "Leave")
    await casino.press(casino.ben, "Bet 10")
    await casino.wait(10)
    assert "Deal" in buttons(casino.table())
    await casino.press(casino.cy, "Bet 10")
    await casino.wait(5.5)
    assert casino.hands(casino.ben) and casino.hands(casino.cy)


async def test_join_at_a_full_table_says_so_instead_of_opening_a_form(casino):
    await casino.set_house(seats=1)
    await casino.deal("T 9 T 9")
    asked = await casino.press(casino.ben, "Join")
    assert asked.modal is None
    assert "full" in private(asked)


@pytest.mark.parametrize("how", ["button", "command"])
async def test_joining_again_takes_back_a_leave(casino, how):
    ana, ben = casino.ana, casino.ben
    await casino.deal("T 5 9 T 6 9 T", ana, ben)
    left = await casino.press(ben, "Leave")
    assert "unless you press **Join**" in private(left)
    await (casino.press(ben, "Join") if how == "button" else casino.slash(ben, "blackjack"))
    await casino.press(ana, "Stand")
    await casino.press(ben, "Double")
    await casino.finish()
    await casino.press(ana, "Rebet")
    assert f"Waiting for {ben.mention}" in casino.text()
    assert await casino.balance(ben) == 1200
    assert not left.followups


async def test_someone_who_leaves_in_mid_hand_is_told_how_it_ended(casino):
    await casino.deal("T T 9 9 T 9", casino.ana, casino.ben)
    left = await casino.press(casino.ben, "Leave")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    (told,) = left.followups
    assert told.ephemeral
    assert "Win **+100**" in text(told)


async def test_leaving_after_a_bust_promises_nothing_and_names_the_bet_that_went_back(casino):
    ana = casino.ana
    await casino.deal("T T 9 6 T 9 K", ana, casino.ben)
    await casino.press(ana, "Hit")
    await casino.slash(ana, "blackjack", bet="40")
    assert private(await casino.press(ana, "Leave")) == (
        "You've left the table. Your hand was bust already. "
        "Your bet of 40 chips on the next round is back in your balance."
    )


async def test_a_broke_player_can_collect_the_daily_chips_from_the_refusal(casino):
    await play(casino, LOSS, bet="all")
    refusal = (await casino.press(casino.ana, "Bet…")).response
    assert list(buttons(refusal)) == ["Top me up", "Collect today's chips", "Free hand"]
    await casino.press(casino.ana, "Collect today's chips", refusal)
    assert await casino.balance(casino.ana) == 200


async def test_a_top_up_that_would_not_cover_the_smallest_bet_is_not_offered(casino):
    await casino.set_house(min_bet=50_000)
    await set_balance(casino, casino.ana, 5)
    assert "top you up" not in await says(casino, casino.ana, "blackjack", bet="500")


@pytest.mark.parametrize("typed", ["612.5", "lots", "0"])
async def test_every_example_and_suggestion_is_a_bet_that_this_table_takes(casino, typed):
    ana = casino.ana
    await casino.set_house(min_bet=50_000, max_bet=80_000)
    await set_balance(casino, ana, 900)
    examples = re.findall("`(.+?)`", (await says(casino, ana, "blackjack", bet=typed)).partition("these:")[2])
    suggested = [each["value"] for each in await ana.autocomplete(casino.channel, "blackjack", "bet", "")]
    assert examples == suggested == ["500", "all"]
    assert await ana.autocomplete(casino.channel, "blackjack", "pairs", "") == []


async def test_blackjack_fetches_a_table_that_the_askers_own_replies_have_buried(casino):
    first = (await casino.slash(casino.ana, "blackjack")).response.id
    await casino.slash(casino.ana, "rules")
    assert "just above" in await says(casino, casino.ben, "blackjack")
    fetched = (await casino.slash(casino.ana, "blackjack")).response
    assert [each.id for each in casino.messages()] == [fetched.id] != [first]


async def test_insurance_closing_is_not_called_time_running_out(casino):
    await casino.deal("T A T 9")
    await casino.wait(10)
    assert f"Insurance has closed, and {casino.ana.mention} has none." in casino.text()
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert "Time ran out" not in casino.text()


async def test_a_winning_blackjack_is_not_called_a_hand_that_is_not_left(casino):
    await casino.deal("A 5 K 7")
    await casino.finish()
    assert "Every hand is settled" in casino.text()


@pytest.mark.parametrize(("cards", "moves"), [("A 9 A 9 5 5 2", ["Split"]), ("A T 5 A", [])])
async def test_a_finished_soft_hand_has_one_total(casino, cards, moves):
    await casino.deal(cards)
    for move in moves:
        await casino.press(casino.ana, move)
    assert "Rebet" not in buttons(casino.table())
    assert all("**16**" in line for line in casino.hands(casino.ana))


async def test_the_balance_on_a_result_is_current_and_says_what_lies_on_tables(casino):
    ana, ben = casino.ana, casino.ben
    await casino.deal("T T 9 T T 9", ana, ben)
    for who in (ana, ben):
        await casino.press(who, "Stand")
    await casino.finish()
    await casino.slash(ana, "daily")
    await casino.slash(ben, "blackjack", casino.guild.create_text_channel("other"), bet="30")
    await casino.wait(2)
    assert re.findall("Balance .*", casino.text()) == ["Balance 1,300", "Balance 1,070 · On tables 30"]
    await casino.slash(casino.admin, "casino close")
    await casino.wait(2)
    assert "Balance" not in casino.text()


async def test_private_replies_and_forms_follow_the_admins_language_unless_the_player_chose(casino):
    _ = Words("ar")
    await casino.set_house(language="ar")
    await casino.slash(casino.ana, "blackjack")
    assert (await casino.press(casino.ana, _("Bet…"))).modal["title"] == _("Place a bet")
    assert _("You aren't at this table.") in private(await casino.press(casino.ana, _("Leave")))
    await casino.slash(casino.ana, "settings", language="en")
    assert "You aren't at this table." in private(await casino.press(casino.ana, _("Leave")))


async def test_a_hint_that_was_refused_leaves_the_decision_graded(casino, monkeypatch):
    async def busy(asked):
        raise TooBusy

    await casino.deal("T 9 T 9")
    monkeypatch.setattr(casino.services.coach, "hint", busy)
    assert "busy" in private(await casino.press(casino.ana, "Hint"))
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert "Perfect play" in private(await casino.press(casino.ana, "Review"))


async def test_a_replay_that_was_refused_uses_up_nothing(casino):
    await play(casino, WIN)
    casino.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001, times=1)
    assert "Uploads may be limited" in private(await casino.press(casino.ana, "Share replay"))
    assert (await casino.press(casino.ana, "Share replay")).response.attachments


async def test_a_button_that_bets_without_a_side_bet_says_so(casino):
    ana = casino.ana
    await casino.set_house(perfect_pairs="yes")
    await play(casino, WIN, pairs="5")
    casino.stack(WIN)
    assert "has no side bet" in private(await casino.press(ana, "Bet 100"))
    await casino.until("Stand")
    await casino.slash(ana, "blackjack", bet="100", pairs="5")
    await casino.press(ana, "Stand")
    await casino.finish()
    assert "back in your balance" in private(await casino.press(ana, "Rebet"))


async def test_insurance_keeps_its_label_when_a_friend_has_answered(casino):
    await casino.deal("A T A K 9 9", casino.ana, casino.ben)
    before = list(buttons(casino.table()))
    await casino.press(casino.ben, "No insurance")
    assert list(buttons(casino.table())) == before


async def test_someone_who_is_all_in_is_not_offered_a_form(casino):
    await casino.deal(WIN, bet="all")
    assert "balance is only 0" in private(await casino.press(casino.ana, "Join"))


async def test_someone_who_came_back_to_a_full_table_can_leave_again(casino):
    await casino.set_house(seats=2)
    await casino.deal("T T 9 6 6 9", casino.ana, casino.ben)
    await casino.press(casino.ben, "Leave")
    await casino.slash(casino.cy, "blackjack", bet="10")
    await casino.press(casino.ben, "Join")
    assert "Your hand stands" in private(await casino.press(casino.ben, "Leave"))
