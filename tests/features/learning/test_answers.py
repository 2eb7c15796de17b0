"""Drills against figures from Eric Farmer's Blackjack 7.6 (github.com/possibly-wrong/blackjack).

`farmer_values.csv` has his value of each move on each hand of two cards; a split is to three hands, played as CDP.
"""

import csv
import re
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from bot.features.learning.rules import questions
from bot.game.cards import parse_card, parse_cards
from bot.game.hand import Move
from bot.game.rules import parse_rules
from bot.odds.strategy import valued_chart
from tests.support.casino import buttons, text
from tests.support.drilling import asked, tap, train

RULES = {"6": "decks=6", "1": "decks=1,soft17=hit,das=no"}
SPLITS_WITHIN = {"6": 0.0001, "1": 0.004}


def key(decks, cards, upcard):
    return decks, *sorted(card.points for card in cards), upcard.points


@pytest.fixture(scope="module")
def reference():
    with Path(__file__).with_name("farmer_values.csv").open() as lines:
        return {
            key(row["decks"], parse_cards(row["hand"]), parse_card(row["upcard"])): {
                move: float(row[move]) for move in Move if row.get(move)
            }
            for row in csv.DictReader(lines)
        }


@pytest.mark.parametrize("decks", RULES)
def test_every_cell_is_marked_as_the_reference_marks_it(reference, decks):
    chart = valued_chart(parse_rules(RULES[decks]))
    for question in questions.about_cells(chart, [*chart] * 10, Random(1)):
        values = reference[key(decks, parse_cards(question.cards), parse_card(question.upcard))]
        assert question.right is max(values, key=values.get), question
        assert question.values.keys() == values.keys()
        for move, value in values.items():
            assert question.values[move] == approx(value, abs=SPLITS_WITHIN[decks] if move is Move.SPLIT else 1e-6)


@pytest.mark.parametrize("decks", RULES)
async def test_a_player_is_told_the_reference_move_and_cost(casino, reference, decks):
    shown = await train(casino, "soft", rules=RULES[decks])
    while "Stand" in buttons(shown):
        values = reference[key(decks, *asked(shown))]
        right, wrong = max(values, key=values.get), min(values, key=values.get)
        await tap(casino, shown, wrong.title())
        assert re.search(rf"^✗ .* \*\*{right.title()}\*\*$", text(shown), re.MULTILINE)
        cost = re.search(rf"{wrong.title()} costs ([\d.]+)", text(shown))[1]
        assert float(cost) == approx(100 * (values[right] - values[wrong]), abs=0.006)
    assert "**0 of 10** right" in text(shown)
