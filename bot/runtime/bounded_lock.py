"""A lock with a short queue."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.runtime.executor import TooBusy


class BoundedLock:
    def __init__(self, most_waiting: int) -> None:
        self._lock, self._places = asyncio.Lock(), most_waiting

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
