"""Every check, run after each commit and each crash."""

import sqlite3
from pathlib import Path

from benchmarks.crashes.broken import require
from benchmarks.crashes.count import progress, stored
from benchmarks.crashes.count.cards import Cards
from benchmarks.crashes.count.changes import SOLO_STEP, Change
from benchmarks.crashes.count.chips import Chips
from benchmarks.crashes.count.long_changes import LongChanges
from benchmarks.crashes.count.places import Places
from benchmarks.crashes.count.requests import Requests
from benchmarks.crashes.count.solo import Solo
from bot.store.transactions import Txn
from bot.tables import audit


class Count:
    def __init__(self, path: Path) -> None:
        # While this is open the bot's connections are never the last to close, which would tidy up the log.
        self._connection = sqlite3.connect(path, isolation_level=None)
        self.requests, self.long_changes = Requests(), LongChanges()
        self.chips, self.cards, self.progress = Chips(self.requests, self.long_changes), Cards(), progress.Progress()
        self.solo, self.places = Solo(self.requests), Places()
        self.stored = stored.read(self._connection)

    def after_commit(self, changes: list[Change]) -> None:
        self.solo.commit(changes)
        self.cards.commit(changes)
        movements = [each for each in changes if each.kind != SOLO_STEP]
        for books in (self.long_changes, self.chips, self.places):
            books.commit(movements)
        self.stored = stored.read(self._connection)
        for books in (self.cards, self.chips, self.long_changes):
            books.check(self.stored)

    def after_crash(self, now: float) -> None:
        """The file holds all that was committed and nothing else. The bot's own audit must agree."""
        self.requests.forget()
        require(stored.read(self._connection) == self.stored, "the file is not as the last commit left it")
        faults = list(audit.faults(Txn(self._connection, now)))
        require(not faults, f"the audit fails: {faults}")

    def at_the_end(self) -> None:
        progress.check_all_has_ended(self._connection)

    def close(self) -> None:
        self._connection.close()
