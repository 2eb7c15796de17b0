"""The one source of time. Everything that waits does it here, so that tests and the demo can supply their own."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """Seconds since 1970, which is how Discord's countdowns take a deadline."""
        return time.time()

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        """Return, with the event cleared, once it is set or the time has come."""
        delay = None if until is None else max(until - self.now(), 0.001)
        timer = None if delay is None else asyncio.get_running_loop().call_later(delay, event.set)
        try:
            await event.wait()
        finally:
            event.clear()
            if timer:
                timer.cancel()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), self.now() + seconds)
