"""Whether clicks can arrive. None does while a shard's socket is down, and those that were missed come late.

A socket can also die without closing, which discord.py notices only after a minute. So a connection counts as alive
only when something has just come through it, and one that has been quiet is asked.
"""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, NamedTuple

import discord

from bot.place import Place
from bot.runtime.clock import Clock
from bot.ui.requests.reply import NETWORK_FAULTS

ANSWER_SECONDS = 3
BRIEF_SECONDS = 2  # Discord asks for a reconnection now and then, which takes less
QUIET_SECONDS = 2  # so a shard is asked at most 30 times a minute, of the 120 messages that it may send
LOOK_FOR_A_HEARTBEAT_SECONDS = 1
REPLAY_SECONDS = 1  # after a reconnection, in which what was missed arrives


class AliveCheck(NamedTuple):
    """A check on a quiet shard, which ends when any of its tasks hears something."""

    since: float
    tasks: list[asyncio.Task[None]]


class Gateway:
    """Watches each shard.

    It dispatches `gateway_answered` when one that was being checked proves alive, with whether it had been stalled.
    """

    def __init__(self, client: discord.AutoShardedClient, clock: Clock) -> None:
        self._client, self._clock = client, clock
        self._up_since: dict[int, float] = {}
        self._down_since: dict[int, float] = {}
        self._heard_at: dict[int, float] = {}
        self._checks: dict[int, AliveCheck] = {}

    @property
    def is_connected(self) -> bool:
        """Whether every shard is up."""
        return len(self._up_since) == self._client.shard_count

    def shard_of(self, place: Place) -> int:
        """Work out the shard by the formula that Discord documents."""
        return (place.guild_id >> 22) % (self._client.shard_count or 1)

    def confirm_alive(self, place: Place, at: float) -> bool:
        """Return whether a click could arrive at that moment. If that is not known yet, start to find out."""
        if (shard := self.shard_of(place)) not in self._up_since:
            return False
        if self._heard_at[shard] > at - QUIET_SECONDS:
            return True
        if shard not in self._checks:
            ways: list[Coroutine[Any, Any, None]] = [self._ask(shard), self._await_heartbeat(shard)]
            self._checks[shard] = AliveCheck(self._clock.now(), [asyncio.create_task(way) for way in ways])
        return False

    def note_heard(self, shard: int, at: float, is_heartbeat: bool = False) -> None:
        """Note that the shard is alive.

        A long wait means a stall, unless it was for a heartbeat, which always takes long.
        """
        self._heard_at[shard] = max(at, self._heard_at.get(shard, at))
        if check := self._end_check(shard):
            self._client.dispatch("gateway_answered", shard, at > check.since + BRIEF_SECONDS and not is_heartbeat)

    def went_down(self, shard: int) -> None:
        self._end_check(shard)
        self._up_since.pop(shard, None)
        self._down_since.setdefault(shard, self._clock.now())

    def came_up(self, shard: int) -> bool:
        """Return whether the outage was brief. The wait for the first connection never is."""
        now = self._up_since[shard] = self._heard_at[shard] = self._clock.now()
        return now - self._down_since.pop(shard, 0) < BRIEF_SECONDS

    def is_too_late(self, place: Place, made_at: float) -> bool:
        """Say whether a request that a reconnection has replayed can no longer be answered.

        No other is judged by its age, or a host whose clock ran fast would answer nobody.
        """
        now = self._clock.now()
        return now - self._up_since.get(self.shard_of(place), now) < REPLAY_SECONDS and now - made_at > ANSWER_SECONDS

    def stop(self) -> None:
        for shard in list(self._checks):
            self._end_check(shard)

    def _end_check(self, shard: int) -> AliveCheck | None:
        check = self._checks.pop(shard, None)
        for task in check.tasks if check else ():
            task.cancel()
        return check

    async def _ask(self, shard: int) -> None:
        """Ask for the bot's own membership of a server, since that is answered over the socket."""
        guild = next((each for each in self._client.guilds if each.shard_id == shard and not each.unavailable), None)
        if guild and self._client.user:
            with suppress(*NETWORK_FAULTS, discord.ClientException, discord.ConnectionClosed):
                await guild.query_members(user_ids=[self._client.user.id], limit=1, cache=False)
                self.note_heard(shard, self._clock.now())

    async def _await_heartbeat(self, shard: int) -> None:
        """Wait for the latency to change, as it does at each heartbeat. A shard with no server cannot be asked."""
        if info := self._client.get_shard(shard):
            latency = info.latency
            while info.latency == latency:
                await self._clock.sleep(LOOK_FOR_A_HEARTBEAT_SECONDS)
            self.note_heard(shard, self._clock.now(), is_heartbeat=True)
