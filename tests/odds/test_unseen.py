import subprocess
import sys

import pytest
from pytest import approx

from bot.game.cards import parse_card, parse_cards
from bot.game.hand import Hand
from bot.game.rules import Rules
from bot.odds.unseen import NotInShoe, ShoeTooShort, bust_chance, full_shoe, insurance_value, without


def test_cards_come_out_by_their_points():
    assert without(full_shoe(6), parse_cards("As K T 9h")) == (23, 24, 24, 24, 24, 24, 24, 24, 23, 94)


def test_a_fifth_seven_is_not_in_one_deck():
    with pytest.raises(NotInShoe, match="too many 7s: the shoe holds 4"):
        without(full_shoe(1), parse_cards("7 7 7 7 7"))


def test_the_peek_shifts_the_chance_of_busting():
    twelve, ace, a_five_and_a_ten = Hand(parse_cards("T 2"), 100), parse_card("A"), (0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
    assert bust_chance(twelve, ace, a_five_and_a_ten, Rules(peek=False)) == 0.5
    assert bust_chance(twelve, ace, a_five_and_a_ten, Rules()) == 1


def test_a_soft_hand_cannot_bust():
    assert bust_chance(Hand(parse_cards("A 9"), 100), parse_card("T"), full_shoe(1), Rules()) == 0


def test_insurance_pays_only_when_over_a_third_of_the_cards_are_tens():
    assert insurance_value(without(full_shoe(1), parse_cards("A 5 6"))) == approx(-1 / 98)
    assert insurance_value((0, 0, 0, 0, 2, 0, 0, 0, 0, 1)) == approx(0)
    assert insurance_value((0, 0, 0, 0, 0, 0, 0, 0, 0, 1)) == 1


def test_no_cards_give_no_odds():
    with pytest.raises(ShoeTooShort):
        insurance_value((0,) * 10)
    with pytest.raises(ShoeTooShort):
        bust_chance(Hand(parse_cards("T 2"), 100), parse_card("5"), (1,) + (0,) * 9, Rules())


def test_counting_cards_and_side_bets_does_not_load_numpy():
    check = "import sys, bot.odds.unseen, bot.odds.edges; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
