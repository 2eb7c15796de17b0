import json

import pytest
from click.testing import CliRunner
from pytest import approx

from bot.cli import simulate as command
from bot.odds.simulation import BATCH_ROUNDS, Tally


def run(arguments):
    return CliRunner().invoke(command.simulate, arguments)


def facts(arguments):
    return json.loads(run(f"{arguments} --json").stdout)


def test_a_seed_gives_one_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(command, "_cores", lambda: 2)
    rounds = BATCH_ROUNDS + 7
    alone = facts(f"--rounds {rounds} --seed 5 --cores 1")
    assert facts(f"--rounds {rounds} --seed 5") == alone
    assert (alone["rounds"], alone["sd"]) == (rounds, approx(1.15, abs=0.05))
    assert alone["ci95"][0] < alone["exact"] < alone["ci95"][1]


def test_a_run_with_no_seed_prints_the_one_that_repeats_it():
    first = facts("--rounds 300")
    assert facts(f"--rounds 300 --seed {first['seed']}") == first


def test_the_report_says_how_the_shoe_was_shuffled():
    assert "(seed 1, shuffled every round)" in run("--rounds 100 --seed 1").stdout
    assert "shuffled at 75% of the shoe" in run("--rounds 100 --cut-card").stdout


def test_one_round_has_no_interval():
    assert facts("--rounds 1")["ci95"] is None


def test_ctrl_c_says_how_far_it_got(monkeypatch):
    def play_batch(rules, batch):
        if batch.number:
            raise KeyboardInterrupt
        return Tally(batch.rounds)

    monkeypatch.setattr(command, "play_batch", play_batch)
    result = run("--rounds 1000000 --cores 1")
    assert (result.exit_code, result.output) == (130, "Stopped after 5,000 rounds.\n")


@pytest.mark.parametrize("arguments", ["--json", "--rounds 0", "--rounds x", "--rounds 5 --rules decks=9"])
def test_bad_usage_exits_2(arguments):
    assert run(arguments).exit_code == 2
