"""Short queues for slow work, which refuse a request when they are full."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.refusal import Refusal
from bot.translatable import N_

T = TypeVar("T")


class TooBusy(Refusal):
    """Slow work, such as odds or a replay, has a full queue."""

    said = N_("I'm busy with other requests. Try again in a moment.")


class BoundedExecutor:
    """One thread with a short queue. Each kind of work has its own, so that a replay never holds up a hint."""

    def __init__(self, name: str, max_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._places = max_waiting

    async def run(self, work: Callable[[], T]) -> T:
        if not self._places:
            raise TooBusy
        self._places -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._places += 1

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class BoundedLock:
    """A lock that raises `TooBusy` when too many are waiting for it."""

    def __init__(self, max_waiting: int) -> None:
        self._lock, self._places = asyncio.Lock(), max_waiting

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        if not self._places:
            raise TooBusy
        self._places -= 1
        try:
            async with self._lock:
                yield
        finally:
            self._places += 1
