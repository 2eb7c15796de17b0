"""The edge, the chart and the side bets, against other people's figures."""

import pytest
from pytest import approx

from bot.game.rules import Rules, parse_rules
from bot.game.side_bets import SideBet
from bot.odds.cells import rows_of
from bot.odds.edges import side_bet_value
from bot.odds.openings import round_value
from bot.odds.strategy import valued_chart


def chart(rules):
    return {(section, label): " ".join(cells) for section, label, cells in rows_of(valued_chart(parse_rules(rules)))}


def test_the_chart_follows_shacklefords_basic_strategy():
    """Michael Shackleford's, for 4 to 8 decks: wizardofodds.com/games/blackjack/strategy/4-decks/."""
    rows = chart("soft17=hit,surrender=late,hands=2")
    assert len(rows) == 33
    assert rows["hard", "9"] == "H Dh Dh Dh Dh H H H H H"
    assert rows["hard", "12"] == "H H S S S H H H H H"
    assert rows["hard", "16"] == "S S S S S H H Rh Rh Rh"
    assert rows["hard", "17"] == "S S S S S S S S S Rs"
    assert rows["soft", "A,7"] == "Ds Ds Ds Ds Ds S S H H H"
    assert rows["pair", "5,5"] == "Dh Dh Dh Dh Dh Dh Dh Dh H H"
    assert rows["pair", "8,8"] == "P P P P P P P P P Rp"
    assert rows["pair", "9,9"] == "P P P P P S P P S S"
    assert rows["pair", "10,10"] == "S S S S S S S S S S"


def test_the_chart_holds_only_moves_that_the_rules_allow():
    rows = chart("decks=1,hands=1,double=10-11")
    assert rows["pair", "8,8"] == "S S S S S H H H H H"
    assert rows["hard", "9"] == "H H H H H H H H H H"


@pytest.mark.parametrize(
    ("rules", "figure"),
    [("", -0.0041048654), ("decks=1,soft17=hit,das=no,double=10-11,hands=2,blackjack=6:5", -0.0183990163)],
)
def test_the_edge_agrees_with_farmers_analyser(rules, figure):
    """Eric Farmer's Blackjack 7.6: github.com/possibly-wrong/blackjack."""
    assert round_value(parse_rules(rules)) == approx(figure, abs=1e-5)


def test_the_edge_with_no_hole_card_agrees_with_hoppes_analysis():
    """Hugues Hoppe's notebook: github.com/hhoppe/blackjack."""
    assert round_value(parse_rules("decks=1,soft17=hit,hands=4,peek=no")) == approx(-0.00121, abs=1e-5)


def test_a_five_card_charlie_is_worth_about_what_shackleford_gives():
    """The 1.46% is said to leave out split hands, which count here."""
    assert round_value(Rules(charlie=5)) - round_value(Rules()) == approx(0.0146, abs=0.0005)


@pytest.mark.parametrize(
    ("bet", "decks", "value"),
    [
        (SideBet.PERFECT_PAIRS, 1, -624 / 1326),
        (SideBet.PERFECT_PAIRS, 8, -3536 / 86320),
        (SideBet.TWENTY_ONE_THREE, 1, -4024 / 22100),
        (SideBet.TWENTY_ONE_THREE, 6, -231664 / 5013320),
    ],
)
def test_side_bets(bet, decks, value):
    """Shackleford publishes the eight-deck Perfect Pairs edge and the six-deck 21+3 counts."""
    assert side_bet_value(bet, decks) == value
