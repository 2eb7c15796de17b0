"""One seed: a new database, a number of crashes, and then peace until everything has ended."""

from collections import Counter
from collections.abc import Coroutine
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import scratch
from benchmarks.crashes import actions
from benchmarks.crashes.broken import require
from benchmarks.crashes.people import GaveUp
from benchmarks.crashes.stand_ins import standing_in
from benchmarks.crashes.virtual_time import HOUR, MINUTE
from benchmarks.crashes.world import World

GAPS = (0, 0.002, 0.02, 0.1, 0.3, 0.5, 1, 1.5)  # seconds between one action and the next
DOWN_SECONDS = (0.5, 0.5, 2, 2, 2, 5, 5, 5, 30, 30, 30, 20 * MINUTE)
LONGEST_LIFE = 5000  # actions, which must lead to enough commits for a crash
LONGEST_PEACE = 3 * HOUR


class Outcome(NamedTuple):
    tally: Counter[str]
    trace: str  # two runs with the same one did the same things at the same times


class Failure(AssertionError):
    def __init__(self, seed: int, crashes: int, survived: int, error: Exception) -> None:
        super().__init__(
            f"Seed {seed} failed after {survived} crashes: {error}\n"
            f"Repeat it with: python -m benchmarks crashes --seed {seed} --crashes {crashes}"
        )


Acting = list[Coroutine[None, None, None]]


def _go_on(acting: Acting) -> None:
    for each in list(acting):
        try:
            each.send(None)
        except (StopIteration, GaveUp):
            acting.remove(each)


def _live(world: World, acting: Acting) -> None:
    for _ in range(LONGEST_LIFE):
        world.run_for(world.chance.choice(GAPS))
        if not world.process.is_alive:
            return
        acting.append(actions.pick(world.chance)(world))
        _go_on(acting)
    require(False, "the bot is stuck: it commits nothing")


def _rest(world: World, acting: Acting) -> None:
    while acting:
        _go_on(acting)
        world.run_for(1)
    end = world.clock.now() + LONGEST_PEACE
    while world.count.stored.tables and world.clock.now() < end:
        world.run_for(MINUTE)
    world.run_for(3 * MINUTE)  # for the chores
    world.count.at_the_end()


def _play(world: World, crashes: int, acting: Acting) -> None:
    for left in range(crashes, -1, -1):
        world.has_faults = bool(left)
        world.start_process()
        try:
            (_live if left else _rest)(world, acting)
        finally:
            world.process.clear_away()
        world.count.after_crash(world.clock.now())
        world.tally["crashes"] += bool(left)
        world.skip(world.chance.choice(DOWN_SECONDS))


def simulate(seed: int, crashes: int) -> Outcome:
    with TemporaryDirectory() as folder:
        scratch.connect(path := Path(folder, "crashes.db")).close()
        world, acting = World(seed, path), Acting()
        with closing(world.count), standing_in(world.chance, world.fail):
            try:
                _play(world, crashes, acting)
            except Exception as error:
                raise Failure(seed, crashes, world.tally["crashes"], error) from error
            finally:
                for each in acting:
                    each.close()
    world.tally.update(world.count.long_changes.finished, rounds=world.count.cards.rounds)
    for books in (world.count.cards, world.count.solo, world.count.places):
        world.tally.update(books.tally)
    return Outcome(world.tally, world.trace.hexdigest())
