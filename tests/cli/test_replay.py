import json

import pytest
from click.testing import CliRunner

from bot.cli.replay import replay


def run(cards, bets="100", moves="", *more):
    return CliRunner().invoke(replay, ["--cards", cards, "--bets", bets, "--moves", moves, *more])


def test_a_split_as_json():
    assert json.loads(run("8 T 8 9 6 T A", "100", "split hit stand", "--json").stdout) == {
        "dealer": ["T", "9"],
        "seats": [{"net": -100, "hands": [["8", "6", "T"], ["8", "A"]], "outcomes": ["bust", "push"]}],
    }


def test_nets_are_chips_and_cards_keep_their_suits():
    printed = run("As 10h 9 kd 7 9", "15,50", "stand", "--json").stdout
    assert '"net": 22.5, "hands": [["As", "Kd"]]' in printed
    assert '"net": -50, "hands": [["Th", "7"]]' in printed


def test_a_round_in_words():
    assert run("6 A A 5 K 7 9", "1000,15", "insure decline double").stdout.splitlines() == [
        "Dealer  A 7 (18)",
        "Seat 1  bet 1,000, net +1,500",
        "        6 5 9 (20)  doubled, win +2,000",
        "        insurance -500",
        "Seat 2  bet 15, net +22.5",
        "        A K (21)  blackjack +22.5",
    ]


def test_rules_apply_and_spare_cards_stay_in_the_shoe():
    printed = run("T T 6 9 5 5", "100", "surrender", "--rules", "surrender=late", "--json").stdout
    assert json.loads(printed)["seats"][0]["net"] == -50


def test_a_round_with_no_decision_needs_no_moves():
    assert CliRunner().invoke(replay, ["--cards", "A 9 K 7", "--bets", "10"]).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("T 9 6",), "too few cards"),
        (("T 9 6 5", "100", "stand"), "too few cards"),
        (("T 9 6 8",), "too few moves: seat 1 holds T 6 and must hit, stand or double"),
        (("T 9 6 8", "100", "split"), "illegal move 1 (split)"),
        (("T A 6 8", "100", "stand"), "must insure or decline"),
        (("T 9 6 8", "100", "stand stand"), "too many moves"),
        (("T 9 6 8", "100", "fold"), "'fold' is not a move"),
        (("T 9 6 X",), "'X' is not a card"),
        *((("T 9 6 8", bet), "not a whole number") for bet in ("0", "-1", "1.5", "ten", "²", "9" * 5000)),
        (("T 9 6 8", ""), "1 to 7 bets"),
        (("T 9 6 8", "1,1,1,1,1,1,1,1"), "1 to 7 bets"),
        (("T 9 6 8", "100", "stand", "--rules", "decks=0"), "decks must be 1 to 8"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr.splitlines()[-1]
