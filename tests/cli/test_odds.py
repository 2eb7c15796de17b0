import json

import pytest
from click.testing import CliRunner
from pytest import approx

from bot.cli.odds import odds


def run(arguments):
    return CliRunner().invoke(odds, arguments)


def test_each_legal_move_as_json():
    values = json.loads(run("--hand 'T 6' --up T --json").stdout)
    assert values == approx({"stand": -0.540954, "hit": -0.534676, "double": -1.069351}, abs=1e-6)


def test_moves_in_words_come_best_first():
    assert run("--hand 'T 6' --up T --rules surrender=late").stdout.splitlines() == [
        "surrender -0.500000  best",
        "hit       -0.534676",
        "stand     -0.540954",
        "double    -1.069351",
    ]


def test_the_unseen_cards_replace_the_shoe():
    values = json.loads(run("--hand '6 5' --up 7 --unseen 0,0,0,0,0,0,0,0,0,9 --json").stdout)
    assert values == approx({"stand": -1, "hit": 1, "double": 2})


def test_the_edge_with_the_side_bets():
    values = json.loads(run("--edge --json").stdout)
    assert values == approx({"ev": -0.004105, "perfect_pairs": -0.061093, "21+3": -0.046210}, abs=1e-6)
    assert "Blackjack     -0.004105  house edge 0.4105%" in run("--edge").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--json", "give --hand and --up, or --edge"),
        ("--hand 'T 6'", "give --hand and --up"),
        ("--edge --up T", "takes no"),
        ("--hand T --up T", "two cards or more"),
        ("--hand 'T 6' --up 'T 2'", "not a card"),
        ("--hand 'T 6 9' --up T", "25 is bust"),
        ("--hand 'A K' --up T", "21 stands by itself"),
        ("--hand '2 2 2 2 2 2' --up T --rules charlie=5", "ends at 5 cards"),
        ("--hand 'A A A A' --up A --rules decks=1", "too many aces: the shoe holds 4"),
        ("--hand 'T 6' --up T --unseen 1,2,3", "ten counts"),
        ("--hand 'T 6' --up T --unseen 1,1,1,1,1,1,1,1,1,-1", "not a whole number"),
        ("--hand 'T 6' --up T --unseen 0,0,0,0,0,0,0,0,0,0", "could run out"),
        ("--hand 'T 6' --up A --unseen 0,0,0,0,0,0,0,0,0,9", "give the dealer a blackjack"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(arguments, cause):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr.splitlines()[-1]
