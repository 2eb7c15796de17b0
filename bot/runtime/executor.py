"""Slow work, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.refusal import Refusal
from bot.translatable import N_

T = TypeVar("T")


class TooBusy(Refusal):
    """Slow work, such as odds or a replay, has a full queue."""

    said = N_("I'm busy with other requests. Try again in a moment.")


class BoundedExecutor:
    """One thread with a short queue. Each kind of work has its own, so that a replay never holds up a hint."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._places = most_waiting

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
