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
from bot.odds.openings import round_value
from bot.odds.simulation import BATCH_ROUNDS, Tally, batches, play_batch

_SIGNALLED = 128  # a shell reports this plus the signal's number


class _Terminated(KeyboardInterrupt):
    """Raised on SIGTERM, which ends a run as Ctrl-C does."""


@click.command(short_help="Compare many rounds' result with the exact edge.")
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
            _on_sigterm(_terminate),
            _spread_over(workers) as run,
            click.progressbar(length=rounds, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress,
        ):
            tallies = run(partial(play_batch, rules), batches(rounds, seed))
            exact = round_value(rules)  # while the workers start
            for tally in tallies:
                total = total.plus(tally)
                progress.update(tally.rounds)
    except KeyboardInterrupt as stop:
        click.echo(f"Stopped after {total.rounds:,} rounds.", err=True)
        sys.exit(_SIGNALLED + (signal.SIGTERM if isinstance(stop, _Terminated) else signal.SIGINT))
    click.echo(json.dumps(_facts(total, exact, seed, rules)) if as_json else _report(total, exact, seed, rules))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _on_sigterm(handler: Callable[..., object]) -> Iterator[None]:
    before = signal.signal(signal.SIGTERM, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _terminate(*_: object) -> None:
    signal.signal(signal.SIGTERM, lambda *_: None)  # `timeout` sends two, and the workers are still to be ended
    raise _Terminated


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _end_worker)


def _end_worker(*_: object) -> None:
    """Exit by unwinding, so that a signalled worker never dies holding a lock that the pool needs to close."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    sys.exit()


@contextmanager
def _spread_over(workers: int) -> Iterator[Callable[..., Iterator[Tally]]]:
    """Yield a `map` that runs in this many processes."""
    if workers == 1:
        yield map
        return
    # Ctrl-C reaches every process in the group, and only this one should act on it. Workers inherit "ignore", so
    # even one that is still starting stays quiet; on Windows they inherit nothing, and set it themselves.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    put_off: list[object] = []  # a worker that is left half started prints a traceback
    try:
        with _on_sigterm(lambda *signalled: put_off.append(signalled)):
            pool = multiprocessing.get_context("spawn").Pool(workers, _start_worker)
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    with pool:
        if put_off:
            _terminate()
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
