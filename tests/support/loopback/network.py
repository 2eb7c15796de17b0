"""A Discord that is some way off: requests take time, and uploads take longer."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tests.support.loopback.server import Call


class Network(NamedTuple):
    request_seconds: float
    upload_seconds: tuple[float, float]

    def delays(self, seed: int = 0) -> Callable[[Call], Awaitable[None]] | None:
        """Return what to give the stand-in as its `trouble`."""
        chance = random.Random(seed)

        async def delay(call: Call) -> None:
            await asyncio.sleep(chance.uniform(*self.upload_seconds) if call.files else self.request_seconds)

        return delay if self.request_seconds else None


NETWORKS = {
    "none": Network(0, (0, 0)),
    "quick": Network(0.15, (0.2, 0.3)),
    "slow": Network(0.15, (1, 3.5)),
}
