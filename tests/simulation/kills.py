"""At which commits the process is dropped."""

import sqlite3
from collections import Counter
from random import Random

from tests.simulation.count.stored import Stored
from tests.simulation.disk import Drop

MAX_COMMITS = (4, 10, 16, 36)  # that change something, in one life; short ones crash during recovery
DROPS_BETWEEN_SLICES = 0.1  # of commits while something is done in slices, which are too few to be hit otherwise


class Kills:
    """At random."""

    def __init__(self, chance: Random, most_commits: tuple[int, ...] = MAX_COMMITS) -> None:
        self._chance, self._most_commits = chance, most_commits
        self._commits_left = 0

    def begin_life(self) -> None:
        self._commits_left = self._chance.randrange(self._chance.choice(self._most_commits))

    def at_commit(self, before: Stored, writer: sqlite3.Connection) -> Drop | None:
        self._commits_left -= 1
        if self._commits_left < 0 or (before.half_done and self._chance.random() < DROPS_BETWEEN_SLICES):
            return self._chance.choice(list(Drop))
        return None


class KillsAtMilestones(Kills):
    """Also just before the commit that first gives a query a new answer, and just after the next that does."""

    def __init__(self, chance: Random, most_commits: tuple[int, ...], milestone: str) -> None:
        super().__init__(chance, most_commits)
        self._milestone = milestone
        self._times_reached: Counter[tuple[object, ...]] = Counter()

    def at_commit(self, before: Stored, writer: sqlite3.Connection) -> Drop | None:
        self._times_reached[reached := tuple(writer.execute(self._milestone))] += 1
        return {1: Drop.BEFORE, 2: Drop.AFTER}.get(self._times_reached[reached]) or super().at_commit(before, writer)
