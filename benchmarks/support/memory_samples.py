"""A bot's memory through a run, as a side process comes and goes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.loopback.process import Bot

EVERY_SECONDS = 0.5


@contextmanager
def memory_samples(bot: Bot) -> Iterator[list[float]]:
    """In megabytes."""
    samples: list[float] = []

    async def keep_sampling() -> None:
        while True:
            samples.append(bot.megabytes())
            await asyncio.sleep(EVERY_SECONDS)

    sampling = asyncio.create_task(keep_sampling())
    try:
        yield samples
    finally:
        sampling.cancel()
