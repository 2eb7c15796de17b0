"""One seed: a new database, a number of crashes, and then peace until everything has ended."""

from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.support import scratch
from tests.simulation import actions
from tests.simulation.broken import require
from tests.simulation.kills import Kills, KillsAtMilestones
from tests.simulation.people import Acting, go_on
from tests.simulation.stand_ins import standing_in
from tests.simulation.virtual_time import HOUR, MINUTE
from tests.simulation.world import World

GAPS = (0, 0.002, 0.02, 0.1, 0.3, 0.5, 1, 1.5)  # seconds between one action and the next
DOWN_SECONDS = (0.5, 0.5, 2, 2, 2, 5, 5, 5, 30, 30, 30, 20 * MINUTE)
MAX_LIFE = 5000  # actions, which must lead to enough commits for a crash
MAX_PEACE = 3 * HOUR  # besides waits for a time that was set
CHORE_MINUTES = 3
SCRIPT_GAP, MAX_SCRIPT = 0.1, 2 * HOUR  # in seconds for which the bot runs
SCRIPT_DOWN_SECONDS = (0.5, 2, 5)
SCRIPT_MOST_COMMITS = (20, 200, 400)


class Outcome(NamedTuple):
    tally: Counter[str]
    trace: str  # two runs with the same one did the same things at the same times


class Script(NamedTuple):
    name: str
    play: Callable[[World], Coroutine[None, None, None]]
    milestone: str  # the query for `KillsAtMilestones`


class Failure(AssertionError):
    def __init__(self, seed: int, options: str, survived: int, error: Exception) -> None:
        super().__init__(
            f"Seed {seed} failed after {survived} crashes: {error}\n"
            f"Repeat it with: python -m benchmarks crashes --seed {seed} {options}"
        )


@contextmanager
def _life(world: World, down_seconds: tuple[float, ...]) -> Iterator[None]:
    world.start_process()
    try:
        yield
        world.tally["crashes"] += not world.process.is_alive
    finally:
        world.process.clear_away()
    world.count.after_crash(world.clock.now())
    world.skip(world.chance.choice(down_seconds))


def _act_at_random(world: World, acting: Acting) -> None:
    for _ in range(MAX_LIFE):
        world.run_for(world.chance.choice(GAPS))
        if not world.process.is_alive:
            return
        acting.append(actions.pick(world.chance)(world))
        go_on(acting)
    require(False, "the bot is stuck: it commits nothing")


def _rest(world: World, acting: Acting) -> None:
    while acting:
        go_on(acting)
        world.run_for(1)
    quiet_minutes = 0
    for _ in range(MAX_PEACE // MINUTE):
        deadlines = [table["deadline"] for table in world.count.stored.tables.values()]
        if (quiet_minutes := 0 if deadlines else quiet_minutes + 1) > CHORE_MINUTES:
            break
        world.skip(max(0, min(deadlines, default=0) - world.clock.now() - MINUTE / 2))
        world.run_for(MINUTE)
    world.count.at_the_end()
    world.count.weeks.at_the_end(world.discord.servers)


@contextmanager
def _run(seed: int, options: str, milestone: str | None = None) -> Iterator[tuple[World, Acting]]:
    """A new world, which is left in peace when the block ends."""
    chance, acting = Random(seed), Acting()
    kills = KillsAtMilestones(chance, SCRIPT_MOST_COMMITS, milestone) if milestone else Kills(chance)
    with TemporaryDirectory() as folder:
        scratch.connect(path := Path(folder, "crashes.db")).close()
        world = World(chance, kills, path)
        with closing(world.count), standing_in(chance, world.fail, small_slices=not milestone):
            try:
                yield world, acting
                world.has_faults = False
                with _life(world, DOWN_SECONDS):
                    _rest(world, acting)
            except Exception as error:
                raise Failure(seed, options, world.tally["crashes"], error) from error
            finally:
                for each in acting:
                    each.close()


def _outcome(world: World) -> Outcome:
    return Outcome(world.tally + world.count.tally, world.trace.hexdigest())


def simulate(seed: int, crashes: int) -> Outcome:
    with _run(seed, f"--crashes {crashes}") as (world, acting):
        for _ in range(crashes):
            with _life(world, DOWN_SECONDS):
                _act_at_random(world, acting)
    return _outcome(world)


def follow(seed: int, script: Script) -> Outcome:
    with _run(seed, "--crashes 1", script.milestone) as (world, acting):
        acting.append(script.play(world))
        steps = 0
        while acting:
            with _life(world, SCRIPT_DOWN_SECONDS):
                while acting and world.process.is_alive:
                    require((steps := steps + 1) * SCRIPT_GAP < MAX_SCRIPT, f"{script.name} is stuck")
                    go_on(acting)
                    world.run_for(SCRIPT_GAP)
    return _outcome(world)
