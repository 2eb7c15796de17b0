"""Names for lists of people. A mention that pings nobody is drawn from the viewer's cache, and often as a number."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.runtime.clock import Clock
from bot.store import players
from bot.store.database import Database
from bot.ui.rates import Rate
from bot.ui.reply import NETWORK_FAULTS, player_of

Names = dict[int | None, str]

REMEMBERED_SECONDS = 3600
MOST_REMEMBERED = 2000


class People:
    def __init__(self, client: discord.Client, database: Database, clock: Clock) -> None:
        self._client, self._database, self._clock = client, database, clock
        self._asked: dict[tuple[int, int], tuple[str, float]] = {}
        self._requests = Rate(5, 20)

    async def names(self, guild_id: int, user_ids: Iterable[int | None]) -> Names:
        """Discord is asked for those who have never played, such as people who were only imported."""
        wanted = set(filter(None, user_ids))
        names: Names = dict((await self._database.read(players.names, guild_id, wanted)).items())
        unknown = [user_id for user_id in wanted if user_id not in names]
        found = await asyncio.gather(*(self._ask(guild_id, user_id) for user_id in unknown))
        return names | dict(zip(unknown, found, strict=True))

    async def _ask(self, guild_id: int, user_id: int) -> str:
        now = self._clock.now()
        name, asked_at = self._asked.get((guild_id, user_id), ("", 0))
        guild = self._client.get_guild(guild_id)
        if guild and now > asked_at + REMEMBERED_SECONDS and self._requests.allows(0, now):
            with suppress(*NETWORK_FAULTS):  # they may have left
                name = player_of(await guild.fetch_member(user_id)).name
            self._asked[guild_id, user_id] = name, now
            if len(self._asked) > MOST_REMEMBERED:
                del self._asked[next(iter(self._asked))]
        return name
