"""The benchmark: as many seeds as make enough crashes, shared among the processor's cores, and then the scripts."""

import hashlib
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulation import game_nights
from tests.simulation.simulation import Failure, Outcome, follow, simulate

CRASHES_A_SEED = 200  # few, so that a failure repeats in seconds
SCRIPTS = (game_nights.crowd(), game_nights.tournament(), game_nights.duel())


def _attempt(run: Callable[[], Outcome]) -> Outcome | None:
    try:
        return run()
    except Failure as failure:
        print("".join(traceback.format_exception(failure.__cause__)), failure, sep="", flush=True)
        return None


def _report(title: str, outcomes: dict[int, Outcome | None]) -> bool:
    """True if every seed passed."""
    passed = list(filter(None, outcomes.values()))
    for what, times in sorted(sum((each.tally for each in passed), Counter()).items()):
        print(f"{times:11,} {what}")
    trace = hashlib.sha256("".join(each.trace for each in passed).encode()).hexdigest()
    failed = [seed for seed, outcome in outcomes.items() if not outcome]
    print(f"{title}; trace {trace[:16]}; failed: {failed or 'none'}\n", flush=True)
    return not failed


def measure(crashes: int, first_seed: int) -> None:
    """A seed that fails is reported, and the rest still run. The scripts run once, on the first."""
    shares = [min(CRASHES_A_SEED, crashes - done) for done in range(0, crashes, CRASHES_A_SEED)]
    seeds = range(first_seed, first_seed + len(shares))
    with ProcessPoolExecutor() as pool:
        outcomes = pool.map(_attempt, [partial(simulate, *each) for each in zip(seeds, shares, strict=True)])
        passed = [_report(f"Seeds {seeds[0]} to {seeds[-1]}", dict(zip(seeds, outcomes, strict=True)))]
    for script in SCRIPTS:
        outcome = _attempt(partial(follow, first_seed, script))
        passed.append(_report(f"Seed {first_seed} with {script.name}", {first_seed: outcome}))
    if not all(passed):
        sys.exit(1)
