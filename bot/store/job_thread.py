"""A whole transaction in one trip to aiosqlite's thread, where awaiting each statement would take a trip for each.

aiosqlite wraps any `sqlite3.Connection` that it is given, and calls that connection's `commit` on its thread. Ours
is a subclass, as sqlite3's `factory` provides for, whose `commit` runs the transaction that has been handed to it.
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
        """`connect` opens a connection of the class that it is given."""
        handed = self._handed

        class Committing(sqlite3.Connection):
            def commit(self) -> None:
                handed.popleft()(self)

        self._connection = await aiosqlite.Connection(lambda: connect(Committing), iter_chunk_size=64)

    async def call(self, transaction: Callable[[sqlite3.Connection], T]) -> T:
        assert self._connection
        results: list[T] = []
        self._handed.append(lambda connection: results.append(transaction(connection)))
        await self._connection.commit()
        return results[0]

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()
