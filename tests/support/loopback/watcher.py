"""Someone who keeps an eye on a channel's table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from tests.support.loopback.messages import text
from tests.support.loopback.payloads import Json
from tests.support.loopback.server import Discord

PATIENCE_SECONDS = 60

Sign = Callable[[Json], object]


class Watcher:
    def __init__(self, discord: Discord, channel_id: str) -> None:
        self.discord, self.channel_id = discord, channel_id

    @property
    def guild_id(self) -> int:
        return int(self.discord.channels[self.channel_id]["guild_id"])

    def table(self) -> Json | None:
        messages = self.discord.messages
        posted = (messages.by_id[each] for each in reversed(messages.public[self.channel_id]))
        return next((shown for shown in posted if "Dealer" in text(shown)), None)

    async def _watch(self, sign: Sign, seconds: float) -> Json | None:
        changed = self.discord.messages.changed[self.channel_id]
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not ((shown := self.table()) and sign(shown)):
                    changed.clear()
                    await changed.wait()
                return shown
        return None

    def _stuck(self, what: str) -> AssertionError:
        return AssertionError(f"the table is stuck, waiting for {what}: {(last := self.table()) and text(last)!r}")

    async def see(self, sign: Sign, what: str) -> Json:
        if not (shown := await self._watch(sign, PATIENCE_SECONDS)):
            raise self._stuck(what)
        return shown
