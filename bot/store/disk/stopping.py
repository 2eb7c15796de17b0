"""Ends a long copy or check from another thread, so that the bot never waits for one in order to stop."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STEPS_BETWEEN_LOOKS = 100_000  # of SQLite's virtual machine: a few milliseconds


class Stopped(Exception):
    pass


class Stop:
    def __init__(self) -> None:
        self._is_asked = False
        self._lock = threading.Lock()
        self._watched: set[sqlite3.Connection] = set()

    def ask(self) -> None:
        with self._lock:
            self._is_asked = True
            for connection in self._watched:
                connection.interrupt()

    def check(self) -> None:
        if self._is_asked:
            raise Stopped

    @contextmanager
    def watching(self, connection: sqlite3.Connection) -> Iterator[None]:
        """Let `ask` end whatever this connection is doing.

        An interrupt between statements is lost, and before SQLite 3.41 a walk of the pages calls no progress handler,
        so this uses both.
        """
        connection.set_progress_handler(lambda: self._is_asked, STEPS_BETWEEN_LOOKS)
        with self._lock:
            self.check()
            self._watched.add(connection)
        try:
            yield
        finally:
            with self._lock:
                self._watched.remove(connection)
            self.check()  # whatever was found or raised may be the interrupt's doing


NEVER = Stop()
