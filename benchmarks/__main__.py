"""Runs the benchmarks. docs/performance.md has their methods and figures."""

import asyncio
import os
import platform
import subprocess
import sys
import time

import click

from benchmarks.support import running
from bot.cli.run import share_the_processor
from tests.support.loopback.network import NETWORKS

PARTS = (
    *("far", "load", "crowd", "long", "evening", "solo", "game-night", "crowd-clicks", "crowd-edge", "drills"),
    *("learner", "memory", "database", "stalls", "commits", "picture", "shortcuts", "odds", "crashes", "replica"),
    *("recap", "rivals"),
)
LOADS = {  # tables, seconds, runs
    "load": (150, 20, 3),
    "crowd": (500, 20, 1),
    "long": (150, 150, 1),  # past two of the sweeps that grade decisions
}
SIZE = click.IntRange(min=1)


def _run(part: str, sizes: dict[str, int]) -> None:
    """Each part imports only what it measures."""
    if part in LOADS:
        from benchmarks import load

        usual = dict(zip(("tables", "seconds", "runs"), LOADS[part], strict=True))
        asyncio.run(load.measure(**{name: sizes.get(name, size) for name, size in usual.items()}))
    elif part == "far":
        from benchmarks import far

        asyncio.run(far.measure(sizes.get("seconds", 60)))
    elif part == "evening":
        from benchmarks import evening

        crowds = [sizes["players"]] if "players" in sizes else evening.SIZES
        asyncio.run(evening.measure(crowds, sizes.get("seconds", 90)))
    elif part == "solo":
        from benchmarks import solo

        asyncio.run(solo.measure(sizes.get("seconds", 40)))
    elif part == "game-night":
        from benchmarks import game_night

        asyncio.run(game_night.measure(sizes.get("players", 1000), sizes.get("runs", 3)))
    elif part == "crowd-clicks":
        from benchmarks import crowd_clicks

        asyncio.run(crowd_clicks.measure(sizes.get("runs", 3)))
    elif part == "crowd-edge":
        from benchmarks import crowd_edge

        crowd_edge.measure(sizes.get("rounds", 2_000_000), sizes.get("seed", 1))
    elif part == "drills":
        from benchmarks import drills

        asyncio.run(drills.measure(sizes.get("seconds", 30)))
    elif part == "learner":
        from benchmarks import learner

        learner.measure()
    elif part == "memory":
        from benchmarks import memory

        asyncio.run(memory.measure(sizes.get("rounds", 100_000)))
    elif part == "database":
        from benchmarks import database

        asyncio.run(database.measure(sizes.get("players", 100_000), sizes.get("rounds", 1_000_000)))
    elif part == "recap":
        from benchmarks import recap

        asyncio.run(recap.measure(sizes.get("players", 100_000), sizes.get("rounds", 1_000_000)))
    elif part == "rivals":
        from benchmarks import rivals

        asyncio.run(rivals.measure(sizes.get("players", 10_000), sizes.get("rounds", 1_000_000)))
    elif part == "stalls":
        from benchmarks import stalls

        asyncio.run(stalls.measure(sizes.get("players", 100_000), sizes.get("rounds", 1_000_000)))
    elif part == "replica":
        from benchmarks import replica

        asyncio.run(replica.measure(sizes.get("tables", 30), sizes.get("seconds", 40), sizes.get("runs", 10)))
    elif part == "commits":
        from benchmarks import commits

        asyncio.run(commits.measure())
    elif part == "crashes":
        from tests.simulation import run

        run.measure(sizes.get("crashes", 10_000), sizes.get("seed", 1))
    elif part == "shortcuts":
        from benchmarks import shortcuts

        asyncio.run(shortcuts.measure())
    elif part == "picture":
        from benchmarks import picture

        picture.measure(sizes.get("runs", 3))
    else:
        from benchmarks import odds

        odds.main()


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--tables", type=SIZE, help="For load, crowd, long and replica.")
@click.option(
    "--seconds", type=SIZE, help="For how long players go on in those, far, evening, solo, drills and replica."
)
@click.option("--runs", type=SIZE, help="Repeats of load, crowd, long, game-night, crowd-clicks, picture and replica.")
@click.option("--rounds", type=SIZE, help="For crowd-edge, memory, database, recap, rivals and stalls.")
@click.option(
    "--players", type=click.IntRange(min=10), help="For evening, game-night, database, recap, rivals and stalls."
)
@click.option("--crashes", type=SIZE, help="For crashes.")
@click.option("--seed", type=SIZE, help="For crowd-edge, and the first that crashes runs.")
@click.option("--network", type=click.Choice(list(NETWORKS)), default="none", help="How slow the stand-in is.")
def main(parts: tuple[str, ...], network: str, **options: int | None) -> None:
    """Run the named benchmarks, or all of them."""
    sizes = {name: size for name, size in options.items() if size}
    if len(parts) != 1:  # a process each, so that none inherits another's memory or caches
        flags = [f"--{name}={size}" for name, size in (sizes | {"network": network}).items()]
        ended = [subprocess.call([sys.executable, "-m", "benchmarks", part, *flags]) for part in parts or PARTS]
        sys.exit(any(ended))
    share_the_processor()
    running.network.set(NETWORKS[network])
    print(f"== {parts[0]} (Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores)")
    began = time.monotonic()
    _run(parts[0], sizes)
    print(f"Took {time.monotonic() - began:.0f} s.\n")


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
