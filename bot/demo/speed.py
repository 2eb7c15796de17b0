"""Keeps simcord quick enough to play in.

It has no public way to do either of these things, so this uses the internals of the pinned version.
"""

import asyncio
import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from simcord import Env
from simcord._runtime import _ExecutorRecord
from simcord._settlement import _SettlementState, _virtualize_recognized_waits

LOOK_EVERY_SECONDS = 0.15  # work that is seen twice is slow; a picture takes less


@contextmanager
def slow_work_aside(env: Env) -> Iterator[None]:
    """Let the clock go on during the bot's long chores, as it does outside simcord.

    simcord moves its clock only when every thread is idle, so grading would stop the table for seconds. An action still
    waits for its own work, since its answer depends on it.
    """
    loop, work = asyncio.get_running_loop(), env._work
    run_in_executor = loop.run_in_executor
    aside: dict[object, _ExecutorRecord] = {}  # by the future that the bot awaits

    def take_back(future: object) -> None:
        if (record := aside.pop(future, None)) and record.owner:
            work.external_waits.pop(record.owner, None)
            if not record.completed.done():
                work.executors[record.completed] = record

    def run_watched(*arguments: Any) -> asyncio.Future[Any]:
        future: asyncio.Future[Any] = run_in_executor(*arguments)
        future.add_done_callback(take_back)  # which runs before the task that awaits it goes on
        return future

    def set_aside(record: _ExecutorRecord) -> None:
        owner, future = record.owner, record.caller
        if owner and future and not future.done() and getattr(owner, "_fut_waiter", None) is future:
            aside[future] = work.executors.pop(record.completed)
            work.external_waits[owner] = "slow work on a thread"

    async def watch() -> None:
        while True:
            earlier = set(work.executors)
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            if env._operation_label == "advance_time":
                for key in earlier & work.executors.keys():
                    set_aside(work.executors[key])

    loop.run_in_executor = run_watched  # type: ignore[assignment, method-assign]
    watching = asyncio.create_task(watch())
    try:
        yield
    finally:
        watching.cancel()
        loop.run_in_executor = run_in_executor  # type: ignore[method-assign]
        for future in list(aside):  # so that simcord waits for the thread before the loop closes
            take_back(future)


def _virtualize_live_timers(state: _SettlementState, pending: list[asyncio.Task[Any]]) -> None:
    work = copy.copy(state.work)
    work.callbacks = [each for each in work.callbacks if each.real_handle and not each.real_handle.cancelled()]
    if work.callbacks:
        _virtualize_recognized_waits(replace(state, work=work), pending)


@contextmanager
def quick_with_many_tables() -> Iterator[None]:
    """Keep simcord quick with dozens of tables open, as in a qualifier.

    Many times for each click it compares every waiting task with every timer, to stop those timers from firing in real
    time. Only the timers that still can need looking at.
    """
    with patch("simcord.env._virtualize_recognized_waits", _virtualize_live_timers):
        yield
