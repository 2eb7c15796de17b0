"""A short run of the crash simulation, and proof that it repeats and that it catches what it is meant to."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.crashes.actions import admins, registry, solo
from benchmarks.crashes.simulation import Failure, simulate
from bot.store import ledger, seasons
from bot.tables import dealer, flow
from bot.ui import names, reply
from bot.ui.writing import table_message

SEED = 1
HAPPENINGS = (
    *("rounds", "crashes with cards dealt", "failed writes", "refused requests", "lost answers"),
    *("solo rounds in public", "solo rounds in private", "solo frames with both hands read"),
    "seats played in the personal casino",
    "commits with several shared tables in a channel",
)


def make_common(monkeypatch, action, weight=30):
    """So that a rare action is met within a few crashes."""
    monkeypatch.setitem(registry._weights, action, weight)


def test_no_crash_makes_or_loses_a_chip_changes_a_card_or_leaves_a_table_stuck(monkeypatch):
    make_common(monkeypatch, admins.crowd_a_channel, 4)
    make_common(monkeypatch, solo.play_solo, 6)
    tally = simulate(SEED, crashes=50).tally
    assert tally["crashes just before a commit"] + tally["crashes just after a commit"] == 50
    for happening in HAPPENINGS:
        assert tally[happening], happening


def test_a_seed_repeats_exactly_in_another_process():
    script = f"from benchmarks.crashes.simulation import simulate; print(simulate({SEED}, 4).trace)"
    other_hashes = os.environ | {"PYTHONHASHSEED": "21"}
    there = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[1], env=other_hashes)
    assert there.decode().strip() == simulate(SEED, 4).trace != simulate(SEED + 1, 4).trace


def pay_double(monkeypatch):
    """The ledger still adds up, so the bot's audit would not notice."""
    settle = ledger.settle

    def twice(tx, account, lying_on, staked, paid, *reason):
        settle(tx, account, lying_on, staked, 2 * paid, *reason)

    monkeypatch.setattr(ledger, "settle", twice)


def burn_a_card_on_restarting(monkeypatch):
    def restart_clock(tx, table):
        table.dealt += bool(table.deal and not table.deal.log)  # or the journal might not replay
        flow.restart_clock(tx, table)

    monkeypatch.setitem(dealer._DUE, dealer.Timer.RESTARTING, restart_clock)


def show_hearts_as_spades(monkeypatch):
    card_tiles = names.card_tiles
    monkeypatch.setattr(names, "card_tiles", lambda cards: card_tiles(cards).replace("♥", "♠"))


def resume_no_dealer(monkeypatch):
    monkeypatch.setattr(dealer.Dealer, "resume", lambda self: None)


def end_a_season_after_one_slice(monkeypatch):
    make_common(monkeypatch, admins.start_a_season)
    roll_over_some = seasons.roll_over_some
    monkeypatch.setattr(seasons, "roll_over_some", lambda *arguments: roll_over_some(*arguments)[:1])


def post_private_hands_in_public(monkeypatch):
    make_common(monkeypatch, solo.play_solo)
    post = reply.Reply.post
    monkeypatch.setattr(reply.Reply, "post", lambda self, message, public=True: post(self, message))


def take_any_server_for_a_casino(monkeypatch):
    monkeypatch.setattr("discord.Interaction.is_guild_integration", lambda self: True)


def edit_with_the_bots_token_everywhere(monkeypatch):
    monkeypatch.setattr(table_message.TableMessage, "reach", table_message.Reach.POST)
    monkeypatch.setattr(table_message.TableMessage, "token", lambda self, now: None)


@pytest.mark.parametrize(
    ("plant", "found"),
    [
        (pay_double, "chips were made or lost"),
        (burn_a_card_on_restarting, "a dealt card changed"),
        (show_hearts_as_spades, "a dealt card changed"),
        (resume_no_dealer, "is stuck"),
        (end_a_season_after_one_slice, "a season is half done"),
        (post_private_hands_in_public, "a private hand was"),
        (take_any_server_for_a_casino, "is in two casinos|nobody asked for"),
        (edit_with_the_bots_token_everywhere, "the bot's token was used"),
    ],
)
def test_a_planted_bug_is_caught_with_its_seed(monkeypatch, plant, found):
    plant(monkeypatch)
    with pytest.raises(Failure, match=found) as caught:
        simulate(SEED, crashes=200)
    assert f"python -m benchmarks crashes --seed {SEED} --crashes 200" in str(caught.value)
