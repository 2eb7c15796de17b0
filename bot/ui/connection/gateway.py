"""Whether clicks can arrive. None does while a shard's socket is down, and those that were missed come late."""

import discord

from bot.place import Place
from bot.runtime.clock import Clock

ANSWER_SECONDS = 3
BRIEF_SECONDS = 2  # Discord asks for a reconnection now and then, which takes less


class Gateway:
    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client, self._clock = client, clock
        self._up_since: dict[int, float] = {}
        self._down_since: dict[int, float] = {}

    def shard_of(self, place: Place) -> int:
        return (place.guild_id >> 22) % (self._client.shard_count or 1)

    def can_click(self, place: Place) -> bool:
        return self.shard_of(place) in self._up_since

    def went_down(self, shard: int) -> None:
        self._up_since.pop(shard, None)
        self._down_since.setdefault(shard, self._clock.now())

    def came_up(self, shard: int) -> bool:
        """Returns whether the outage was brief. The wait for the first connection never is."""
        now = self._up_since[shard] = self._clock.now()
        return now - self._down_since.pop(shard, 0) < BRIEF_SECONDS

    def is_too_late(self, place: Place, made_at: float) -> bool:
        """Only what a reconnection replays is judged by its age, or a host whose clock ran fast would answer nobody."""
        now = self._clock.now()
        return now - self._up_since.get(self.shard_of(place), now) < 1 and now - made_at > ANSWER_SECONDS
