"""Runs a whole transaction in one trip to aiosqlite's thread.

aiosqlite has no public way to run a function on its thread, and an `await` for each statement costs far more than a
tenth of a frame (`python -m benchmarks commits`). So this module assumes that aiosqlite calls its connection's `commit`
on that thread, once for each call and in order. Ours is a subclass whose `commit` runs the transaction handed to it.
pyproject.toml caps aiosqlite's version for this reason, and tests/store/test_job_thread.py checks the assumption.
"""

import sqlite3
from collections import deque
from collections.abc import Callable
from typing import TypeVar

import aiosqlite

T = TypeVar("T")


class JobThread:
    def __init__(self) -> None:
        self._handed: deque[Callable[[sqlite3.Connection], None]] = deque()
        self._connection: aiosqlite.Connection | None = None

    async def start(self, connect: Callable[[type[sqlite3.Connection]], sqlite3.Connection]) -> None:
        """Start the thread, and call `connect` on it to open a connection of the class that it is given."""
        handed = self._handed

        class Committing(sqlite3.Connection):
            def commit(self) -> None:
                handed.popleft()(self)

        self._connection = await aiosqlite.Connection(lambda: connect(Committing), iter_chunk_size=64)

    async def call(self, transaction: Callable[[sqlite3.Connection], T]) -> T:
        """Run the function on the connection's thread and return its result. It runs even if this is cancelled."""
        assert self._connection
        results: list[T] = []
        self._handed.append(lambda connection: results.append(transaction(connection)))
        await self._connection.commit()
        return results[0]

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()
