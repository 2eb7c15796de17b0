"""One process's way to the SQLite file, in place of `JobThread`: slow, failing, and the place where it is dropped."""

import asyncio
import sqlite3
from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

SECONDS = (0.001, 0.001, 0.004, 0.02)  # a transaction waits this long, so that jobs meet and share commits
STALL_SECONDS = 2.5  # past the time in which a click is acknowledged
STALLS, FAILURES, FULL_DISKS = 0.002, 0.015, 0.0005  # of transactions
FULL_FOR = 12  # transactions


class Drop(Enum):
    BEFORE = "just before a commit"
    AFTER = "just after a commit"


class Dropped(BaseException):
    """Unwinds the transaction that was under way. Nothing in the bot catches it."""


class Witness(Protocol):
    """Whoever decides what goes wrong, and is told what happened."""

    chance: Random
    has_faults: bool

    def opened(self, writer: sqlite3.Connection) -> None: ...
    def committing(self, writer: sqlite3.Connection) -> Drop | None: ...
    def committed(self, writer: sqlite3.Connection) -> None: ...
    def disk_trouble(self, what: str, seconds: float) -> None: ...


class Disk:
    def __init__(self, witness: Witness, drop: Callable[[], None]) -> None:
        self._witness, self._drop = witness, drop
        self._connections: dict[object, sqlite3.Connection] = {}
        self._writer: sqlite3.Connection | None = None
        self._fails_in: int | None = None  # statements
        self._full_for = self._changes = 0
        self._is_cut_off = False
        self.calls_under_way = 0

    async def start(self, thread: object, connect: Callable[[type[sqlite3.Connection]], sqlite3.Connection]) -> None:
        """The first to start is the writer."""
        disk = self

        class Watched(sqlite3.Connection):
            def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
                if disk._fails_in is not None:
                    disk._fail_if_due(self, sql)
                if sql == "COMMIT" and self.total_changes != disk._changes:
                    return disk._commit(self)
                return super().execute(sql, values)

        self._connections[thread] = connection = connect(sqlite3.Connection if self._writer else Watched)
        if not self._writer:
            self._writer = connection
            connection.execute("PRAGMA synchronous = OFF")
            self._witness.opened(connection)

    async def call(self, thread: object, transaction: Callable[[sqlite3.Connection], T]) -> T:
        self.calls_under_way += 1
        try:
            return await self._call(self._connections[thread], transaction)
        finally:
            self.calls_under_way -= 1

    async def _call(self, connection: sqlite3.Connection, transaction: Callable[[sqlite3.Connection], T]) -> T:
        await self._wait()
        if connection is self._writer:
            self._changes = connection.total_changes
            self._plan_failure()
        try:
            result = transaction(connection)
        except Dropped:
            self.cut_off()
            self._drop()
            await asyncio.Future()
        finally:
            self._fails_in = None
        await self._wait()
        return result

    def cut_off(self) -> None:
        self._is_cut_off = True
        for connection in self._connections.values():
            connection.close()

    async def _wait(self) -> None:
        if not self._is_cut_off:
            chance, seconds = self._witness.chance, self._witness.chance.choice(SECONDS)
            if self._witness.has_faults and chance.random() < STALLS:
                self._witness.disk_trouble("stalled writes", seconds := STALL_SECONDS)
            await asyncio.sleep(seconds)
        if self._is_cut_off:
            await asyncio.Future()

    def _plan_failure(self) -> None:
        chance = self._witness.chance
        self._full_for = FULL_FOR if chance.random() < FULL_DISKS else max(0, self._full_for - 1)
        if self._witness.has_faults and (self._full_for or chance.random() < FAILURES):
            self._fails_in = chance.randrange(6)

    def _fail_if_due(self, connection: sqlite3.Connection, sql: str) -> None:
        """At a statement that writes, or else at the commit. SQLite may or may not give up the whole transaction."""
        is_commit = sql == "COMMIT" and connection.total_changes != self._changes
        if not (is_commit or sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))):
            return
        if self._fails_in and not is_commit:
            self._fails_in -= 1
            return
        self._fails_in = None
        self._witness.disk_trouble("failed writes", 0)
        if self._witness.chance.random() < 0.5:
            connection.rollback()
        error = sqlite3.OperationalError("the simulated disk refused a write")
        error.sqlite_errorcode = self._witness.chance.choice((sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR))
        raise error

    def _commit(self, connection: sqlite3.Connection) -> sqlite3.Cursor:
        if (drop := self._witness.committing(connection)) is Drop.BEFORE:
            raise Dropped
        cursor = sqlite3.Connection.execute(connection, "COMMIT")
        self._fails_in = None
        self._witness.committed(connection)
        if drop:
            raise Dropped
        return cursor
