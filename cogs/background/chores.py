"""Work that comes round once a minute, away from any player's path."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from bot.refusal import Refusal
from cogs.base import BaseCog

log = logging.getLogger(__name__)

EVERY_SECONDS = 60

Chore = Callable[[], Awaitable[None]]


async def attempt(chore: Chore) -> None:
    try:
        await chore()
    except Refusal:
        pass  # the database is busy, or has logged its trouble
    except Exception:
        log.exception("a chore failed, and will be tried again")


class Chores(BaseCog):
    def chores(self) -> Iterable[Chore]:
        return ()

    def chores_on_a_sure_date(self) -> Iterable[Chore]:
        """Return the chores that delete or end something because its day has come. They wait for a confirmed date."""
        return ()

    def chores_at_start(self) -> Iterable[Chore]:
        return ()

    async def cog_load(self) -> None:
        self._tasks = [asyncio.create_task(attempt(chore)) for chore in self.chores_at_start()]
        self._tasks += [asyncio.create_task(self._keep_doing(chore)) for chore in self.chores()]
        self._tasks += [
            asyncio.create_task(self._keep_doing(chore, needs_sure_date=True)) for chore in self.chores_on_a_sure_date()
        ]

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _keep_doing(self, chore: Chore, needs_sure_date: bool = False) -> None:
        while True:
            await self.services.clock.sleep(EVERY_SECONDS)
            if not needs_sure_date or self.services.clock.is_date_confirmed:
                await attempt(chore)
