"""Time that passes only when nothing is left to do, and an event loop with no threads that runs on it."""

import asyncio
import selectors
from collections.abc import Callable
from typing import Any

from bot.runtime.clock import Clock
from tests.simulation.broken import require

MINUTE, HOUR, DAY = 60, 3600, 86400
EPOCH = 1_800_000_000
TURN_SECONDS = 1e-6  # the least that a turn of the loop takes, so that rounding cannot hold a timer back
MAX_TURNS = 20_000  # without a wait


class VirtualClock(Clock):
    def __init__(self) -> None:
        self.elapsed = 0.0

    def now(self) -> float:
        return EPOCH + self.elapsed

    def processor_seconds(self) -> float:
        return 0

    def skip(self, seconds: float) -> None:
        self.elapsed += seconds


class _Skipping(selectors.SelectSelector):
    def __init__(self, clock: VirtualClock) -> None:
        super().__init__()
        self._clock, self._turns = clock, 0

    def select(self, timeout: float | None = None) -> list[Any]:
        self._turns = 0 if timeout else self._turns + 1
        require(self._turns < MAX_TURNS, "the bot is spinning")
        self._clock.skip(max(timeout or 0, TURN_SECONDS))
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, clock: VirtualClock, work_seconds: Callable[[], float]) -> None:
        super().__init__(_Skipping(clock))
        self._clock, self._work_seconds = clock, work_seconds

    def time(self) -> float:
        return self._clock.elapsed

    def run_in_executor(self, executor: object, func: Callable[..., Any], *args: Any) -> asyncio.Future[Any]:
        async def work() -> Any:
            await asyncio.sleep(self._work_seconds())
            return func(*args)

        return self.create_task(work())

    def run_for(self, seconds: float) -> None:
        """Or until something stops it."""
        timer = self.call_later(seconds, self.stop)
        self.run_forever()
        timer.cancel()
