"""The one source of time. Everything that waits does it here, so that tests and the demo can supply their own."""

import asyncio
import time
from contextlib import suppress


class Clock:
    def now(self) -> float:
        """Seconds since 1970, which is how Discord's countdowns take a deadline."""
        return time.time()

    def processor_seconds(self) -> float:
        """Return the processor time that the event loop's thread has used."""
        return time.thread_time()

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        """Return, with the event cleared, once it is set or the time has come."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None if until is None else max(until - self.now(), 0.001)):
                await event.wait()
        event.clear()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), self.now() + seconds)
