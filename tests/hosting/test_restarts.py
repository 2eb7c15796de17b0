from types import SimpleNamespace

import discord
import pytest

from bot.hosting.restarts import wait_for_room_to_connect
from bot.store.days import DAY

LIMIT = 1000


class CountingDiscord:
    """Stands in for the client and its clock, and counts connections by the day as Discord does."""

    def __init__(self, servers):
        self.application = SimpleNamespace(approximate_guild_count=servers)
        self.elapsed, self.used = 0.0, [0] * 5

    @property
    def day(self):
        return int(self.elapsed // DAY)

    async def sleep(self, seconds):
        self.elapsed += seconds

    async def fetch_session_start_limits(self):
        return discord.SessionStartLimits(
            total=LIMIT,
            remaining=LIMIT - self.used[self.day],
            reset_after=1000 * (DAY - self.elapsed % DAY),
            max_concurrency=1,
        )


@pytest.mark.parametrize(("servers", "shards"), [(1, 1), (2500, 2), (2500, 16), (40_000, 40), (300_000, 300)])
async def test_a_crash_loop_stays_under_the_limit_and_never_gives_up(servers, shards):
    counting = CountingDiscord(servers)
    while counting.day < 3:
        await wait_for_room_to_connect(counting, counting)
        counting.used[counting.day] += shards
        counting.elapsed += 2
    assert all(LIMIT / 2 < used < LIMIT for used in counting.used[:3])


async def test_a_few_restarts_do_not_wait():
    counting = CountingDiscord(servers=10)
    counting.used[0] = 50
    await wait_for_room_to_connect(counting, counting)
    assert counting.elapsed == 0
