"""What bot/store/job_thread.py assumes of aiosqlite. Run these before raising the cap on its version."""

import asyncio
import sqlite3
import threading

import pytest

from bot.store.job_thread import JobThread


@pytest.fixture
async def thread():
    started = JobThread()
    await started.start(lambda kind: sqlite3.connect(":memory:", factory=kind))
    yield started
    await started.close()


async def test_jobs_run_once_each_in_order_on_one_thread_that_is_not_the_loops(thread):
    ran = []

    def job(number):
        def run(connection):
            ran.append((number, threading.get_ident()))
            return connection.execute("SELECT ?", [number]).fetchone()[0]

        return run

    assert await asyncio.gather(*(thread.call(job(number)) for number in range(20))) == list(range(20))
    assert [number for number, _ in ran] == list(range(20))
    (only_thread,) = {ident for _, ident in ran}
    assert only_thread != threading.get_ident()


async def test_an_error_reaches_its_own_caller_only(thread):
    failed, result = await asyncio.gather(
        thread.call(lambda connection: connection.execute("nonsense")), thread.call(lambda _: 2), return_exceptions=True
    )
    assert isinstance(failed, sqlite3.OperationalError)
    assert result == 2


async def test_a_job_whose_caller_is_cancelled_still_runs_and_the_next_gets_its_own_result(thread):
    go_on, ran = threading.Event(), []
    first = asyncio.create_task(thread.call(lambda _: go_on.wait()))
    cancelled = asyncio.create_task(thread.call(lambda _: ran.append("cancelled")))
    await asyncio.sleep(0)
    cancelled.cancel()
    go_on.set()
    assert await asyncio.gather(first, thread.call(lambda _: "next")) == [True, "next"]
    assert ran == ["cancelled"]
