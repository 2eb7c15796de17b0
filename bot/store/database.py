"""The one writing connection, and those that only read. A job runs whole on one of aiosqlite's threads.

Jobs that arrive while a commit is under way share the next one, so a busy bot syncs the disk no more often than
the disk allows, and no job's result is seen before it is durable. Whatever grows with history is read elsewhere, or
written in slices that take turns with those commits.
"""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.runtime.executor import TooBusy
from bot.store import upgrades
from bot.store.disk import files
from bot.store.job_thread import JobThread
from bot.store.refusals import Damaged, StorageFailed
from bot.store.transactions import Ending, Job, Txn, commit, read

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MAX_WAITING = 5000
MAX_IN_A_COMMIT = 64
MAX_READS_WAITING, MAX_SCANS_WAITING = 256, 8
MAX_REST_SECONDS, MAX_RESTS = 0.25, 40  # then a slice goes ahead, as a reader may never finish
MAX_LOG_BYTES = 4_000_000  # twice the size at which SQLite is told to copy the log into the file
MAX_CLEARINGS = 5  # tries at emptying the log, each after the reads that were in its way
READING_THREADS, SCANNING_THREADS = 2, 1

# Trouble that can pass. Any other error, such as a mistake in the SQL, would come again at every try.
_PASSING = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PROTOCOL,
}

QueuedJob = tuple[Job, asyncio.Future[Any]]


class Readers:
    """A pool of read-only connections, each on a thread of its own and opened when first needed."""

    def __init__(self, path: Path, now: Callable[[], float], count: int, max_waiting: int) -> None:
        self._path, self._now, self._max_waiting = path, now, max_waiting
        self._waiting = {JobThread(): 0 for _ in range(count)}
        self._starts: dict[JobThread, asyncio.Task[None]] = {}

    def _connect(self, kind: type[sqlite3.Connection]) -> sqlite3.Connection:
        return files.read_only(self._path, kind)

    async def run(self, job: Callable[[Txn], T]) -> T:
        if sum(self._waiting.values()) >= self._max_waiting:
            raise TooBusy
        return await self._run_on(min(self._waiting, key=self._waiting.__getitem__), job)

    async def _run_on(self, thread: JobThread, job: Callable[[Txn], T]) -> T:
        self._waiting[thread] += 1
        try:
            if not (start := self._starts.get(thread)) or (start.done() and start.exception()):
                start = self._starts[thread] = asyncio.create_task(thread.start(self._connect))
            await asyncio.shield(start)
            result: T = await thread.call(lambda connection: read(connection, job, self._now))
            return result
        finally:
            self._waiting[thread] -= 1

    async def finish_what_waits(self) -> None:
        busy = [thread for thread, waiting in self._waiting.items() if waiting]
        await asyncio.gather(*(self._run_on(thread, lambda tx: None) for thread in busy))

    async def close(self) -> None:
        await asyncio.gather(*self._starts.values(), return_exceptions=True)
        for thread in self._starts:
            await thread.close()


class Database:
    def __init__(self, path: Path, now: Callable[[], float], audit: upgrades.Audit) -> None:
        """Open nothing yet. A file in an older format will be upgraded only if the result passes the `audit`."""
        self.path = path
        self._now = now
        self.audit = audit
        self._held = ExitStack()
        self._is_open = False
        self._writer = JobThread()
        self._readers = Readers(path, now, READING_THREADS, MAX_READS_WAITING)
        self._scanners = Readers(path, now, SCANNING_THREADS, MAX_SCANS_WAITING)
        self._waiting: list[QueuedJob] = []
        self._slices: deque[QueuedJob] = deque()
        self._slicing, self._next_slice = asyncio.Lock(), 0.0
        self._damage: str | None = None
        self._on_damage: list[Callable[[str], None]] = []
        self._before_closing: list[Callable[[], Awaitable[None]]] = []
        self._is_log_lent = False
        self._committing = asyncio.Lock()
        self._committer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Claim the file, upgrade it if need be, and connect. Does nothing if the database is already open."""
        if self._is_open:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._held.callback(files.claim(self.path).close)
            upgrades.bring_up_to_date(self.path, self.audit)
            await self._writer.start(lambda kind: files.connect(self.path, kind))
            self._is_open = True
        except (OSError, sqlite3.Error) as error:
            raise files.DatabaseProblem(f"cannot open the database {self.path}: {error}") from error

    def before_closing(self, finish: Callable[[], Awaitable[None]]) -> None:
        """Have `close` await this first, while jobs can still run."""
        self._before_closing.append(finish)

    async def close(self) -> None:
        try:
            while self._before_closing:
                await self._before_closing.pop()()
        finally:
            await self._disconnect()

    async def _disconnect(self) -> None:
        self._is_open = False
        with self._held:
            if self._committer:
                await asyncio.wait([self._committer])
            for connections in (self._readers, self._scanners, self._writer):  # the last to close clears the log
                await connections.close()

    @property
    def damage(self) -> str | None:
        """What is wrong with the file, once something has been found. From then on every job is refused."""
        return self._damage

    def on_damage(self, tell: Callable[[str], None]) -> None:
        self._on_damage.append(tell)

    def mark_damaged(self, damage: str) -> None:
        if self._damage is None:
            self._damage = damage
            for tell in self._on_damage:
                tell(damage)

    def _check(self) -> None:
        if self._damage:
            raise Damaged(self._damage)
        if not self._is_open:
            raise StorageFailed("the bot is stopping")

    def _explained(self, error: Exception) -> Exception:
        if files.is_damage(error):
            self.mark_damaged(str(error))
            return Damaged(str(error))
        if files.primary_code(error) in _PASSING:
            log.warning("the database refused a request, and nothing was changed: %s", error)
            return StorageFailed(str(error))
        return error

    async def run(self, job: Callable[Concatenate[Txn, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a short job, which may write. It runs even if its caller is cancelled."""
        result: T = await self._queue(self._waiting, lambda tx: job(tx, *args, **kwargs))
        return result

    async def run_slice(self, job: Callable[Concatenate[Txn, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run part of a long change. The disk then rests for as long again, so a click waits for one slice at most."""
        async with self._slicing:
            if (rest := self._next_slice - self._now()) > 0:
                await asyncio.sleep(min(rest, MAX_REST_SECONDS))
            await self._let_the_log_drain()
            began = self._now()
            result: T = await self._queue(self._slices, lambda tx: job(tx, *args, **kwargs))
            self._next_slice = 2 * self._now() - began
        return result

    async def _let_the_log_drain(self) -> None:
        """Wait for a long write-ahead log to empty.

        It grows for as long as a backup or an export reads, and every table would then wait for it to be copied.
        """
        for _ in range(MAX_RESTS):
            if self._is_log_lent or files.log_bytes(self.path) < MAX_LOG_BYTES or await self.clear_log():
                return
            await asyncio.sleep(MAX_REST_SECONDS)

    async def read(self, job: Callable[Concatenate[Txn, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job that only reads. It sees the database as of one instant, and holds up no writer."""
        return await self._read(self._readers, lambda tx: job(tx, *args, **kwargs))

    async def scan(self, job: Callable[Concatenate[Txn, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a read that may take seconds, on a thread where it holds up no other kind of job."""
        return await self._read(self._scanners, lambda tx: job(tx, *args, **kwargs))

    @asynccontextmanager
    async def lending_the_log(self) -> AsyncIterator[None]:
        """Leave the write-ahead log to Litestream, which never lets go of it and would miss what we cleared."""
        self._check()
        self._is_log_lent = True
        try:
            await self._writer.call(lambda connection: files.set_checkpoints(connection, are_on=False))
            yield
        finally:
            self._is_log_lent = False
            await self._writer.call(lambda connection: files.set_checkpoints(connection, are_on=True))

    @asynccontextmanager
    async def holding_writes(self) -> AsyncIterator[None]:
        """Let the commit under way finish, and start no other until the block ends."""
        async with self._committing:
            yield

    async def clear_log(self) -> bool:
        """Empty the write-ahead log, which keeps what has been deleted. False while a reader still needs it."""
        self._check()
        try:
            return not self._is_log_lent and await self._writer.call(files.clear_log)
        except sqlite3.Error as error:
            raise self._explained(error) from None

    async def clear_log_between_reads(self) -> None:
        """Empty the write-ahead log once short reads finish. A backup or an export leaves it to a later call."""
        for _ in range(MAX_CLEARINGS):
            if await self.clear_log():
                return
            await self._readers.finish_what_waits()

    async def _read(self, readers: Readers, job: Callable[[Txn], T]) -> T:
        self._check()
        try:
            return await readers.run(job)
        except sqlite3.Error as error:
            raise self._explained(error) from error

    def _queue(self, queue: list[QueuedJob] | deque[QueuedJob], job: Job) -> asyncio.Future[Any]:
        self._check()
        if len(queue) >= MAX_WAITING:
            raise StorageFailed("too many requests are waiting")
        queue.append((job, done := asyncio.get_running_loop().create_future()))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return done

    async def _commit(self, batch: list[QueuedJob]) -> None:
        jobs = [job for job, _ in batch]
        try:
            if self._damage:
                raise Damaged(self._damage)
            async with self._committing:
                endings = await self._writer.call(lambda connection: commit(connection, jobs, self._now))
        except Exception as error:
            endings = [Ending(error=error)] * len(jobs)
        for (_, done), (result, fault) in zip(batch, endings, strict=True):
            fault = fault and self._explained(fault)
            if done.cancelled():
                continue
            if fault:
                done.set_exception(fault)
            else:
                done.set_result(result)

    async def _commit_waiting(self) -> None:
        while self._waiting or self._slices:
            if batch := self._waiting[:MAX_IN_A_COMMIT]:
                del self._waiting[: len(batch)]
                await self._commit(batch)
            if self._slices:
                await self._commit([self._slices.popleft()])
