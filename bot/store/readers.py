"""Read-only connections, each on a thread of its own, opened when first needed."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bot.runtime.executor import TooBusy
from bot.store.disk import files
from bot.store.job_thread import JobThread
from bot.store.transactions import Txn, commit

T = TypeVar("T")


class Readers:
    def __init__(self, path: Path, now: Callable[[], float], count: int, most_waiting: int) -> None:
        self._path, self._now, self._most_waiting = path, now, most_waiting
        self._waiting = {JobThread(): 0 for _ in range(count)}
        self._starts: dict[JobThread, asyncio.Task[None]] = {}

    def _connect(self, kind: type[sqlite3.Connection]) -> sqlite3.Connection:
        return files.read_only(self._path, kind)

    async def run(self, job: Callable[[Txn], T]) -> T:
        if sum(self._waiting.values()) >= self._most_waiting:
            raise TooBusy
        return await self._run_on(min(self._waiting, key=self._waiting.__getitem__), job)

    async def _run_on(self, thread: JobThread, job: Callable[[Txn], T]) -> T:
        self._waiting[thread] += 1
        try:
            if not (start := self._starts.get(thread)) or (start.done() and start.exception()):
                start = self._starts[thread] = asyncio.create_task(thread.start(self._connect))
            await asyncio.shield(start)
            result: T = (await thread.call(lambda connection: commit(connection, [job], self._now)))[0].result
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
