"""The one connection. A job is a plain function that runs whole on aiosqlite's thread, all or nothing.

Jobs that arrive while a commit is under way share the next one, so a busy bot syncs the disk no more often than
the disk allows, and no job's result is seen before it is durable.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiosqlite

from bot.store import files
from bot.store.refusals import StorageFailed

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_WAITING = 5000
MOST_IN_A_COMMIT = 64


class Txn:
    """What a job is given: SQL, and the one instant at which it happens."""

    def __init__(self, connection: sqlite3.Connection, now: float) -> None:
        self.connection = connection
        self.now = now

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self.connection.execute(sql, values)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.run(sql, *values).fetchall()

    def row(self, sql: str, *values: object) -> Any:
        return next(iter(self.rows(sql, *values)), None)

    def number(self, sql: str, *values: object) -> int:
        """The first column of the first row, or 0."""
        row = self.row(sql, *values)
        return int(row[0] or 0) if row else 0


Job = Callable[[Txn], Any]
Ending = tuple[Any, Exception | None]


def _attempt(tx: Txn, job: Job) -> Ending:
    tx.run("SAVEPOINT job")
    try:
        return job(tx), None
    except Exception as error:
        if not tx.connection.in_transaction:  # SQLite gave up the whole transaction, as it does on a full disk
            raise
        tx.run("ROLLBACK TO job")
        return None, error
    finally:
        if tx.connection.in_transaction:
            tx.run("RELEASE job")


def commit(connection: sqlite3.Connection, jobs: list[Job], now: float) -> list[Ending]:
    tx = Txn(connection, now)
    try:
        tx.run("BEGIN")
        endings: list[Ending] = [(jobs[0](tx), None)] if len(jobs) == 1 else [_attempt(tx, job) for job in jobs]
        tx.run("COMMIT")
    except BaseException:
        connection.rollback()
        raise
    return endings


class _Connection(aiosqlite.Connection):
    async def start(self) -> None:
        try:
            await self
        except BaseException:
            self._thread.join()  # or it would outlive the event loop, and print a traceback
            raise

    async def commit_all(self, jobs: list[Job], now: float) -> list[Ending]:
        """One trip to the thread, where aiosqlite's own methods would make one for each statement."""
        endings: list[Ending] = await self._execute(commit, self._conn, jobs, now)  # type: ignore[no-untyped-call]
        return endings


class Database:
    def __init__(self, path: Path, now: Callable[[], float]) -> None:
        self.path = path
        self._now = now
        self._held = ExitStack()
        self._is_open = False
        self._connection = _Connection(lambda: files.connect(path), iter_chunk_size=64)
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Does nothing if it is open."""
        if self._is_open:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._held.callback(files.claim(self.path).close)
            await self._connection.start()
            self._is_open = True
        except (OSError, sqlite3.Error) as error:
            raise files.DatabaseProblem(f"cannot open the database {self.path}: {error}") from error

    async def close(self) -> None:
        self._is_open = False
        with self._held:
            if self._committer:
                await asyncio.wait([self._committer])
            await self._connection.close()

    async def run(self, job: Callable[Concatenate[Txn, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The job runs even if its caller is cancelled."""
        if not self._is_open:
            raise StorageFailed("the bot is stopping")
        if len(self._waiting) >= MOST_WAITING:
            raise StorageFailed("too many requests are waiting")
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda tx: job(tx, *args, **kwargs), done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return await done

    async def _commit_waiting(self) -> None:
        while batch := self._waiting[:MOST_IN_A_COMMIT]:
            del self._waiting[: len(batch)]
            try:
                endings = await self._connection.commit_all([job for job, _ in batch], self._now())
            except Exception as error:
                endings = [(None, error)] * len(batch)
            for (_, done), (result, fault) in zip(batch, endings, strict=True):
                if isinstance(fault, sqlite3.OperationalError):
                    log.warning("the database refused a write, and nothing was changed: %s", fault)
                    fault = StorageFailed(str(fault))
                if done.cancelled():
                    continue
                if fault:
                    done.set_exception(fault)
                else:
                    done.set_result(result)
