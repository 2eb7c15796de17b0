"""What it costs to reach SQLite through aiosqlite: the statements of real steps, sent in one trip or one by one."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import aiosqlite

from benchmarks.support import scratch, script
from bot.store.disk import files
from bot.store.job_thread import JobThread
from bot.store.transactions import Txn

SITTINGS = 5
BUSY_TURN_SECONDS = 0.002  # about what one frame takes
Step = list[tuple[str, tuple[object, ...]]]


class Recording(Txn):
    steps: list[Step]

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        self.steps[-1].append((sql, values))
        return super().run(sql, *values)


def _record(path: Path) -> list[Step]:
    with closing(scratch.connect(path)) as connection:
        tx = Recording(connection, 0)
        tx.steps = [[]]
        for _ in (view for _ in range(SITTINGS) for view in script.sitting(tx, 3)):
            tx.steps.append([])
    return [[("BEGIN", ()), *step, ("COMMIT", ())] for step in tx.steps if step]


def _replay(connection: sqlite3.Connection, step: Step) -> None:
    for sql, values in step:
        connection.execute(sql, values).fetchall()


async def _keep_busy() -> None:
    while True:
        ends = time.perf_counter() + BUSY_TURN_SECONDS
        while time.perf_counter() < ends:
            pass
        await asyncio.sleep(0)


async def _median_ms(steps: list[Step], send: Callable[[Step], Awaitable[None]], is_busy: bool) -> float:
    others, seconds = asyncio.create_task(_keep_busy() if is_busy else asyncio.sleep(0)), []
    for step in steps:
        began = time.perf_counter()
        await send(step)
        seconds.append(time.perf_counter() - began)
    others.cancel()
    return median(seconds) * 1000


async def _in_one_trip(path: Path, steps: list[Step], is_busy: bool) -> float:
    await (thread := JobThread()).start(lambda kind: files.connect(path, kind))
    try:
        return await _median_ms(steps, lambda step: thread.call(lambda each: _replay(each, step)), is_busy)
    finally:
        await thread.close()


async def _one_by_one(path: Path, steps: list[Step], is_busy: bool) -> float:
    async def send(step: Step) -> None:
        for sql, values in step:
            await connection.execute_fetchall(sql, values)

    async with aiosqlite.Connection(lambda: files.connect(path), 64) as connection:
        return await _median_ms(steps, send, is_busy)


async def measure() -> None:
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
        steps = _record(Path(folder, "recorded.db"))
        print(f"{len(steps):,} steps of {mean(map(len, steps)):.1f} statements; median ms a step")
        print(f"{'':24}{'idle loop':>12}{'busy loop':>12}")
        for name, way in (("One trip", _in_one_trip), ("A trip a statement", _one_by_one)):
            paths = [Path(folder, f"{name}-{is_busy}.db") for is_busy in (False, True)]
            for path in paths:
                scratch.connect(path).close()
            print(f"{name:24}{await way(paths[0], steps, False):12.2f}{await way(paths[1], steps, True):12.2f}")
