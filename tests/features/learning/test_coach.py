"""Hints, /odds, reviews, and what they add to /stats and /leaderboard."""

import io
import re
from decimal import Decimal

import pytest
from PIL import Image

from bot.features.learning.picture import draw_strategy
from bot.features.standings.store import stats
from bot.game.shoe import Shoe
from tests.support.casino import alt_text, buttons, private, text
from tests.support.panels import BLACKJACK, WIN, downloaded, play, ranks, says

TIMID = "T 9 2 9"  # 12 against a nine, for a player who stands


def number(written):
    return Decimal(written.replace("−", "-").replace(",", ""))


def values(said):
    return {move: number(worth) for move, worth in re.findall(r"^- \**([A-Za-z ]+) ([+−]?[\d,.]+)", said, re.MULTILINE)}


async def hint(casino, who=None, channel=None):
    return private(await casino.press(who or casino.ana, "Hint", casino.table(channel)))


async def review(casino):
    return private(await casino.press(casino.ana, "Review"))


async def test_a_hint_gives_the_best_move_each_moves_worth_in_chips_and_the_chance_of_busting(casino):
    await casino.deal("T T 6 9", bet="200")
    before, said = casino.text(), await hint(casino)
    assert "take another card" in said
    assert values(said) == pytest.approx(
        {"Hit": Decimal(-107), "Stand": Decimal(-108), "Double": Decimal(-214)}, abs=Decimal("0.3")
    )
    assert "61.1%" in said
    assert casino.text() == before


@pytest.mark.parametrize(("upcard", "holes"), [("T", "2 7 K"), ("6", "5 T A"), ("A", "5 K")])
async def test_a_hint_is_the_same_whatever_the_hole_card(casino, upcard, holes):
    hints = set()
    for hole in holes.split():
        channel, who = casino.guild.create_text_channel(f"t{hole}"), casino.member(f"p{hole}")
        await casino.deal(f"9s {upcard}h 7d {hole}c", who, channel=channel)
        hints.add(await hint(casino, who, channel))
    (said,) = hints
    assert values(said)


async def test_a_hint_counts_the_other_hands_and_the_rounds_before(casino, monkeypatch):
    await casino.deal("T 5 T 6 5 9", casino.ana, casino.ben)
    beside_two_fives = await hint(casino)
    assert "take no more cards" in beside_two_fives
    other = casino.guild.create_text_channel("other")
    await play(casino, WIN, who=casino.cy, channel=other)
    monkeypatch.setattr(Shoe, "discards_by_points", lambda shoe, start: (0, 0, 0, 2, 2, 0, 0, 0, 0, 0))
    casino.stack("T T 6 9")
    await casino.press(casino.cy, "Rebet", casino.table(other))
    await casino.until("Hint", other)
    await casino.wait(2)
    assert values(await hint(casino, casino.cy, other))["Hit"] < values(beside_two_fives)["Hit"]


async def test_a_hint_covers_insurance(casino):
    await casino.deal("9 A 7 5")
    said = await hint(casino)
    assert values(said) == {"No insurance": 0, "Insurance": Decimal("-3.4")}
    assert "31.1%" in said  # 96 tens in 309 cards


async def test_a_hint_never_recommends_what_the_player_cannot_afford(casino):
    await casino.deal("6 6 5 9", bet="all")
    said = await hint(casino)
    assert "take another card" in said
    assert "more than you have" in said


async def test_a_hint_is_only_for_whoever_has_a_decision_and_admins_can_turn_it_off(casino):
    await casino.deal("T T 9 T T 9", casino.ana, casino.ben)
    old = buttons(casino.table())["Hint"]
    assert "isn't your turn" in await hint(casino, casino.ben)
    assert "aren't in this round" in await hint(casino, casino.cy)
    await casino.set_house(hints="no")
    await casino.slash(casino.admin, "casino close")
    await casino.deal(WIN)
    assert "Hint" not in buttons(casino.table())
    stale = casino.emit_click(casino.ana, old)
    await casino.settle()
    assert "turned off" in private(stale)


async def test_odds_are_for_any_hand_under_this_tables_rules(casino):
    assert "hand of its own" in await says(casino, casino.ana, "odds", hand="8, 8", upcard="6")
    assert set(values(await says(casino, casino.ana, "odds", hand="a♠ 2 4", upcard="K"))) == {"Hit", "Stand"}
    await casino.set_house(surrender="late", decks=1)
    said = await says(casino, casino.ana, "odds", hand="10 6", upcard="10")
    assert "keep half" in said
    assert values(said)["Surrender"] == -50
    for hand, upcard, refusal in [
        ("banana", "2", "`banana`"),
        ("K", "2", "one card"),
        ("A K", "2", "no decision"),
        ("K Q J", "2", "no decision"),
        ("2 2 2 2", "2", "doesn't hold"),
    ]:
        assert refusal in await says(casino, casino.ana, "odds", hand=hand, upcard=upcard)
    assert "The dealer's card is missing" in await says(casino, casino.ana, "odds", hand="A 7")
    assert "Your hand is missing" in await says(casino, casino.ana, "odds", upcard="9")


async def test_odds_take_totals_pairs_and_rules_of_ones_own(casino):
    async def odds(hand, upcard, **rules):
        return await says(casino, casino.ana, "odds", hand=hand, upcard=upcard, **rules)

    assert await odds("soft 18", "2") == await odds("a7", "2")
    assert "### Stand" in await odds("soft 18", "2")
    assert "### Double" in await odds("soft 18", "2", rules="6:5 with soft 17 hit")
    assert "### Surrender" in await odds("16", "10", rules="atlantic city")
    for pair in ("6s", "aces"):
        assert "(a pair) against" in await odds(pair, "5")


async def test_the_chart_is_drawn_for_rules_of_ones_own(casino, monkeypatch):
    drawn = []
    monkeypatch.setattr("cogs.learning.coach.draw_strategy", lambda rows: drawn.extend(rows) or draw_strategy(rows))
    assert (await casino.slash(casino.ana, "odds", rules="surrender")).response.attachments
    assert any("Rh" in cells for _, _, cells in drawn)


@pytest.mark.no_pictures
async def test_without_pictures_the_chart_is_text(casino):
    said = await says(casino, casino.ana, "odds")
    assert re.search(r"^16 +(S +){5}(H *){5}$", said, re.MULTILINE)
    assert len(said) <= 4000
    assert "Rh" in await says(casino, casino.ana, "odds", rules="surrender")


async def test_the_chart_is_a_picture(casino):
    assert Image.open(io.BytesIO(downloaded(casino, await casino.slash(casino.ana, "odds")))).format == "PNG"


async def test_a_review_says_what_a_mistake_cost_against_a_fresh_shoe(casino):
    worth = values(await says(casino, casino.ana, "odds", hand="10 2", upcard="9"))
    await play(casino, WIN)
    assert "Perfect play" in await review(casino)
    await play(casino, TIMID)
    cost = re.search(r"Hit was better, by about ([\d.]+)\.", await review(casino))[1]
    assert abs(number(cost) - (worth["Hit"] - worth["Stand"])) <= Decimal("0.01")
    await play(casino, BLACKJACK, "")
    assert "no decision" in await review(casino)


async def test_a_hinted_mistake_is_named_but_like_an_automatic_move_is_left_out_of_accuracy(casino):
    await casino.deal("T 9 2 9 2")
    await hint(casino)
    await casino.restart()
    for move in ("Hit", "Stand"):
        await casino.press(casino.ana, move)
    await casino.finish()
    said = await review(casino)
    assert (said.count("a hint"), said.count("was better")) == (1, 1)
    casino.stack(TIMID)
    await casino.press(casino.ana, "Rebet")
    await casino.wait(40)
    assert "not graded" in await review(casino)
    assert "(0 of 1)" in await says(casino, casino.ana, "stats")


async def test_a_move_that_a_hint_showed_to_be_wrong_is_a_mistake_with_its_cost(casino):
    await casino.deal(TIMID)
    worth = values(await hint(casino))
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    said = await review(casino)
    cost = number(re.search(r"✗ .*\n-# Hit was better, by about ([\d.]+)\. After a hint", said)[1])
    assert abs(cost - (worth["Hit"] - worth["Stand"])) <= Decimal("0.01")
    assert f"this mistake costs {cost}" in said
    assert "Accuracy: –" in alt_text(await casino.slash(casino.ana, "stats"))


async def test_a_play_that_is_right_for_the_cards_left_is_no_mistake(casino):
    await casino.deal("T 5 T 6 5 9", casino.ana, casino.ben)
    for who in (casino.ana, casino.ben):
        await casino.wait(1)
        await casino.press(who, "Stand")
    await casino.finish()
    said = await review(casino)
    assert ("Right for the cards that were left" in said, "Perfect play" in said) == (True, True)
    assert "(1 of 1)" in await says(casino, casino.ana, "stats")


@pytest.mark.parametrize(
    ("command", "practice", "asked", "is_told"),
    [
        ("solo", "no", True, True),
        ("solo", "no", False, False),
        ("blackjack", "yes", True, True),
        ("blackjack", "no", True, False),
    ],
)
async def test_whoever_asks_is_told_of_a_mistake_at_once_at_solo_and_practice_tables(
    casino, command, practice, asked, is_told
):
    await casino.set_house(practice=practice)
    await says(casino, casino.ana, "settings", coach=asked)
    casino.stack("T 9 2 9 2")
    await casino.slash(casino.ana, command, bet="100")
    await casino.until("Stand")
    await casino.wait(2)
    assert not (await casino.press(casino.ana, "Hit")).followups
    await casino.wait(1)
    told = (await casino.press(casino.ana, "Stand")).followups
    assert [each.ephemeral and "Hit was better, by about" in text(each) for each in told] == [True] * is_told
    await casino.until("Review")


async def test_going_all_in_does_not_excuse_a_missed_double(casino):
    await play(casino, "6 6 5 T 9 K", "Hit, Stand", bet="all")
    assert "Double was better, but your bet had left too little" in await review(casino)
    assert "(1 of 2)" in await says(casino, casino.ana, "stats")


async def test_statistics_give_accuracy_the_costliest_habit_and_luck_against_skill(casino):
    for cards, moves in [(WIN, "Stand"), (TIMID, "Stand"), (TIMID, "Stand"), ("T A T 9", "Insurance, Stand")]:
        await play(casino, cards, moves)
    said = await says(casino, casino.ana, "stats")
    assert "(2 of 5)" in said
    assert "Hard 12 against `9` · Stand instead of Hit (2 times" in said
    luck, edge, mistakes = map(number, re.search(r"Luck (\S+) · House edge (\S+) · Mistakes (\S+)", said).groups())
    assert edge == Decimal("-1.64")
    assert -50 < mistakes < -40
    assert luck + edge + mistakes == await casino.balance(casino.ana) - 1000 == -150


async def test_the_accuracy_board_needs_enough_decisions(casino, monkeypatch):
    monkeypatch.setattr(stats, "MIN_DECISIONS", 2)
    await play(casino, WIN, who=casino.ben, channel=casino.guild.create_text_channel("other"))
    for cards in (WIN, TIMID):
        await play(casino, cards)
    await casino.wait(60)
    ((rank, user_id, accuracy),) = ranks(await casino.slash(casino.ben, "leaderboard", by="accuracy"))
    assert (rank, user_id, number(accuracy.removesuffix("%"))) == (1, casino.ana.id, 50)
