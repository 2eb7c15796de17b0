"""`simulate`: play many rounds through the engine, on every core."""

import json
import multiprocessing
import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from math import ceil, isfinite

import click

from bot.cli.arguments import json_option, rules_option
from bot.game.rules import Rules
from bot.odds.edge import round_value
from bot.odds.simulation import BATCH_ROUNDS, Tally, batches, play_batch

_INTERRUPTED = 130  # what a shell reports for Ctrl-C


@click.command()
@click.option("--rounds", type=click.IntRange(1, 10**10), required=True, metavar="N", help="How many rounds to play.")
@click.option("--seed", type=int, help="The same seed gives the same result. Default: a random one.")
@click.option("--cut-card", is_flag=True, help="Deal down to the rules' penetration, not from a full shoe each round.")
@click.option("--cores", type=click.IntRange(min=1), metavar="N", help="The most cores to use. Default: all.")
@rules_option
@json_option
def simulate(rounds: int, seed: int | None, cut_card: bool, cores: int | None, rules: Rules, as_json: bool) -> None:
    """Play many rounds with the best strategy, and compare the result with the exact edge."""
    seed = secrets.randbits(32) if seed is None else seed
    rules = rules if cut_card else replace(rules, penetration=0)
    workers = min(cores or _cores(), _cores(), ceil(rounds / BATCH_ROUNDS))
    total = Tally()
    try:
        with (
            _spread_over(workers) as run,
            click.progressbar(length=rounds, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress,
        ):
            tallies = run(partial(play_batch, rules), batches(rounds, seed))
            exact = round_value(rules)  # while the workers start
            for tally in tallies:
                total = total.plus(tally)
                progress.update(tally.rounds)
    except KeyboardInterrupt:
        click.echo(f"Stopped after {total.rounds:,} rounds.", err=True)
        sys.exit(_INTERRUPTED)
    click.echo(json.dumps(_facts(total, exact, seed, rules)) if as_json else _report(total, exact, seed, rules))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _spread_over(workers: int) -> Iterator[Callable[..., Iterator[Tally]]]:
    """A `map` that runs in so many processes."""
    if workers == 1:
        yield map
        return
    # Ctrl-C reaches every process in the group, and only this one should act on it. Workers inherit "ignore", so
    # even one that is still starting stays quiet; on Windows they inherit nothing, and set it themselves.
    ignore = (signal.SIGINT, signal.SIG_IGN)
    on_interrupt = signal.signal(*ignore)
    try:
        pool = multiprocessing.get_context("spawn").Pool(workers, signal.signal, ignore)
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    with pool:
        yield pool.imap_unordered


def _facts(total: Tally, exact: float, seed: int, rules: Rules) -> dict[str, object]:
    return {
        "rounds": total.rounds,
        "ev": total.ev,
        "sd": total.sd,
        "ci95": [total.ev - total.margin, total.ev + total.margin] if isfinite(total.margin) else None,
        "exact": exact,
        "seed": seed,
        "penetration": rules.penetration,
    }


def _report(total: Tally, exact: float, seed: int, rules: Rules) -> str:
    shuffle = f"at {rules.penetration}% of the shoe" if rules.penetration else "every round"
    return (
        f"Rounds     {total.rounds:,} (seed {seed}, shuffled {shuffle})\n"
        f"Simulated  {total.ev:+.6f} +/- {total.margin:.6f} a round (95% confidence)\n"
        f"Exact      {exact:+.6f} from a full shoe\n"
        f"SD         {total.sd:.4f} a round"
    )
