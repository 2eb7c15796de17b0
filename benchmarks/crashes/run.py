"""The benchmark: as many seeds as make enough crashes, shared among the processor's cores."""

import hashlib
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.crashes.simulation import Failure, Outcome, simulate

CRASHES_A_SEED = 200  # few, so that a failure repeats in seconds


def _attempt(seed: int, crashes: int) -> Outcome | None:
    try:
        return simulate(seed, crashes)
    except Failure as failure:
        print("".join(traceback.format_exception(failure.__cause__)), failure, sep="", flush=True)
        return None


def measure(crashes: int, first_seed: int) -> None:
    """A seed that fails is reported, and the rest still run."""
    shares = [min(CRASHES_A_SEED, crashes - done) for done in range(0, crashes, CRASHES_A_SEED)]
    seeds = range(first_seed, first_seed + len(shares))
    with ProcessPoolExecutor() as pool:
        outcomes = dict(zip(seeds, pool.map(_attempt, seeds, shares), strict=True))
    passed = list(filter(None, outcomes.values()))
    for what, times in sorted(sum((each.tally for each in passed), Counter()).items()):
        print(f"{times:11,} {what}")
    trace = hashlib.sha256("".join(each.trace for each in passed).encode()).hexdigest()
    failed = [seed for seed, outcome in outcomes.items() if not outcome]
    print(f"Seeds {seeds[0]} to {seeds[-1]}; trace {trace[:16]}; failed: {failed or 'none'}")
    if failed:
        sys.exit(1)
