"""Tells whether one copy of the database holds everything that another does, without trusting any clock.

Each run of the bot that writes to the replica counts beats in the database. A copy descends from another if it has
at least as many beats of that one's last run.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import facts
from bot.store.disk import files
from bot.store.transactions import Txn

MAX_RUNS = 50
_BEATS, _OVERRULES = "replica: beats", "replica: to be replaced"


def beats(tx: Txn) -> dict[str, int]:
    """Return each run's count, the oldest run first."""
    return dict(json.loads(facts.read(tx, _BEATS) or "{}"))


def beat(tx: Txn, run: str) -> None:
    counts = beats(tx)
    counts[run] = counts.pop(run, 0) + 1
    facts.write(tx, _BEATS, json.dumps(dict(list(counts.items())[-MAX_RUNS:])))


def descends_from(ours: dict[str, int], other: Path) -> bool:
    try:
        with closing(files.read_only(other)) as connection:
            theirs = beats(Txn(connection, 0))
    except sqlite3.Error:
        return False
    return any(ours.get(run, 0) >= count for run, count in list(theirs.items())[-1:])


def overrules_replica(tx: Txn) -> bool:
    """Whether the owner restored this database with the order that it replace the replica, which it has yet to do."""
    return facts.read(tx, _OVERRULES) == "yes"


def set_overrules_replica(tx: Txn, overrules: bool) -> None:
    facts.write(tx, _OVERRULES, "yes" if overrules else "no")
