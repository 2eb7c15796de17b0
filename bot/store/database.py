"""The one writing connection. A job runs whole on aiosqlite's thread, so no transaction stays open across an `await`.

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

from bot.store import files, upgrades
from bot.store.job_thread import JobThread
from bot.store.refusals import StorageFailed
from bot.store.transactions import Ending, Job, Txn, commit

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_WAITING = 5000
MOST_IN_A_COMMIT = 64

# Trouble that can pass. Any other error, such as a mistake in the SQL, would come again at every try.
_PASSING = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PROTOCOL,
}


class Database:
    def __init__(self, path: Path, now: Callable[[], float], audit: upgrades.Audit) -> None:
        """A file in an older format is upgraded only if the result passes the `audit`."""
        self.path = path
        self._now = now
        self._audit = audit
        self._held = ExitStack()
        self._is_open = False
        self._writer = JobThread()
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Does nothing if it is open."""
        if self._is_open:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._held.callback(files.claim(self.path).close)
            upgrades.bring_up_to_date(self.path, self._audit)
            await self._writer.start(lambda kind: files.connect(self.path, kind))
            self._is_open = True
        except (OSError, sqlite3.Error) as error:
            raise files.DatabaseProblem(f"cannot open the database {self.path}: {error}") from error

    async def close(self) -> None:
        self._is_open = False
        with self._held:
            if self._committer:
                await asyncio.wait([self._committer])
            await self._writer.close()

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

    async def _commit(self, jobs: list[Job]) -> list[Ending]:
        try:
            return await self._writer.call(lambda connection: commit(connection, jobs, self._now))
        except Exception as error:
            return [Ending(error=error)] * len(jobs)

    async def _commit_waiting(self) -> None:
        while batch := self._waiting[:MOST_IN_A_COMMIT]:
            del self._waiting[: len(batch)]
            endings = await self._commit([job for job, _ in batch])
            for (_, done), (result, error) in zip(batch, endings, strict=True):
                if files.primary_code(error) in _PASSING:
                    log.warning("the database refused a write, and nothing was changed: %s", error)
                    error = StorageFailed(str(error))
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(result)
