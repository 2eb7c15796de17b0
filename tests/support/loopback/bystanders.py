"""A table that is clicked all the time, to show whether work elsewhere holds it up. It must never deal."""

import asyncio
import itertools
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.loopback import payloads
from tests.support.loopback.players import NAMES
from tests.support.loopback.server import Discord, Interaction
from tests.support.loopback.watcher import Watcher

CLICK_EVERY_SECONDS = 0.1
WARM_UP_SECONDS = 5


class Bystanders(Watcher):
    def __init__(self, discord: Discord, channel_id: str) -> None:
        super().__init__(discord, channel_id)
        self._players = [payloads.user(name) for name in NAMES]

    async def warm_up(self) -> None:
        await self.discord.slash(self._players[0], self.channel_id, "blackjack")
        await self.see(bool, "the table")
        with self.clicking():
            await asyncio.sleep(WARM_UP_SECONDS)

    @contextmanager
    def clicking(self) -> Iterator[list[Interaction]]:
        clicks: list[Interaction] = []
        task = asyncio.create_task(self._keep_clicking(clicks))
        try:
            yield clicks
        finally:
            if not task.cancel():
                task.result()

    async def _keep_clicking(self, clicks: list[Interaction]) -> None:
        """Every click changes a bet, so it is a commit and a frame; every fifth request is a /balance."""
        for nth, who in enumerate(itertools.cycle(self._players)):
            if nth % 5 and (table := self.table()):
                clicks.append(await self.discord.click(who, table, "Bet 50" if nth % 2 else "Bet 10"))
            else:
                clicks.append(await self.discord.slash(who, self.channel_id, "balance"))
            await asyncio.sleep(CLICK_EVERY_SECONDS)
