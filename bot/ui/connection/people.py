"""What Discord knows of the people in a list: their names, and whether they are still on the server.

A mention that pings nobody is drawn from the viewer's cache, and often as a number. Hearing that someone has left would
take a privileged intent, so only those about to be shown are asked after.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.runtime.clock import Clock
from bot.store.casinos import players
from bot.store.casinos.players import Player
from bot.store.database import Database
from bot.ui.connection.pause import RequestPause
from bot.ui.rates import Rate
from bot.ui.requests.reply import NETWORK_FAULTS, player_of

Names = dict[int | None, str]

NAME_KEPT_SECONDS, PRESENCE_KEPT_SECONDS = 3600, 300
MAX_REMEMBERED = 2000
MAX_ASKED_AT_ONCE = 100  # Discord's limit
MAX_BATCHES = 20  # of that many, for one page of a list
UNKNOWN_MEMBER, UNKNOWN_USER = 10007, 10013  # Discord's error codes


class Answer(NamedTuple):
    name: str = ""
    is_absent: bool = False  # gone, or a bot
    at: float = 0


class People:
    def __init__(self, client: discord.Client, database: Database, clock: Clock, pause: RequestPause) -> None:
        self._client, self._database, self._clock, self._pause = client, database, clock, pause
        self._answers: dict[tuple[int, int], Answer] = {}
        self._requests = Rate(per_second=5, burst=30)
        self._bulk_requests = Rate(per_second=1, burst=2 * MAX_BATCHES)

    async def names(self, guild_id: int, user_ids: Iterable[int | None]) -> Names:
        """Look up names. Discord is asked for those who have never played, such as people who were only imported."""
        wanted = set(filter(None, user_ids))
        names: Names = dict((await self._database.read(players.names, guild_id, wanted)).items())
        unknown = [user_id for user_id in wanted if user_id not in names]
        found = await asyncio.gather(*(self._ask(guild_id, user_id, NAME_KEPT_SECONDS) for user_id in unknown))
        return names | {user_id: answer.name for user_id, answer in zip(unknown, found, strict=True)}

    async def absent_among_few(self, guild_id: int, user_ids: list[int]) -> set[int]:
        """Return those who have left the server or are bots, with a request for each who was not asked after lately."""
        answers = await asyncio.gather(*(self._ask(guild_id, user_id, PRESENCE_KEPT_SECONDS) for user_id in user_ids))
        return {user_id for user_id, answer in zip(user_ids, answers, strict=True) if answer.is_absent}

    async def mark_absent(self, guild_id: int, user_ids: set[int]) -> None:
        """Store that these players have left. The mark lasts until they next play."""
        await self._database.run(players.set_absent, guild_id, user_ids, True)
        for user_id in user_ids:
            self._answers.pop((guild_id, user_id), None)

    async def members_among(self, guild_id: int, user_ids: list[int]) -> list[Player] | None:
        """Return the members among up to 100, or None if Discord cannot be asked now.

        It takes one request over the gateway, which allows a shard 120 a minute.
        """
        guild = self._client.get_guild(guild_id)
        if guild and user_ids and self._bulk_requests.allows(0, self._clock.now()):
            with suppress(*NETWORK_FAULTS, discord.ClientException, discord.ConnectionClosed):
                members = await guild.query_members(user_ids=user_ids, limit=len(user_ids), cache=False)
                return [player_of(member) for member in members if not member.bot]
        return None

    async def absent_among_many(self, guild_id: int, user_ids: list[int]) -> set[int]:
        members = await self.members_among(guild_id, user_ids)
        return set() if members is None else set(user_ids) - {member.id for member in members}

    async def surely_absent(self, guild_id: int, user_ids: list[int]) -> set[int]:
        """Return the absent among up to 100. Being left out of a list is not enough: Discord must say so of each."""
        missing = await self.absent_among_many(guild_id, user_ids)
        return {user_id for user_id in missing if (await self._ask(guild_id, user_id, 0)).is_absent}

    async def _ask(self, guild_id: int, user_id: int, kept_seconds: float) -> Answer:
        now, guild = self._clock.now(), self._client.get_guild(guild_id)
        answer = self._answers.get((guild_id, user_id), Answer())
        if self._pause.is_on or not (guild and now > answer.at + kept_seconds and self._requests.allows(0, now)):
            return answer
        try:
            member = await guild.fetch_member(user_id)
            answer = Answer(player_of(member).name, member.bot, now)
        except NETWORK_FAULTS as fault:
            self._pause.note(fault)
            answer = Answer(answer.name, getattr(fault, "code", None) in (UNKNOWN_MEMBER, UNKNOWN_USER), now)
        self._answers[guild_id, user_id] = answer
        if len(self._answers) > MAX_REMEMBERED:
            del self._answers[next(iter(self._answers))]
        return answer
