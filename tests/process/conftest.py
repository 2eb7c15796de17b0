"""The installed `blackjack-bot`, as a process, against the loopback stand-in for Discord.

No test here may depend on speed, so Discord's deadline and the table's timers are longer than any test.
"""

import time
from contextlib import closing

import pytest

from benchmarks.support import scratch
from bot.place import Place
from bot.store.casinos import house
from bot.store.transactions import Txn
from tests.support.loopback.players import Party
from tests.support.loopback.process import Bot
from tests.support.loopback.server import TOKEN, Discord

UNHURRIED = {"pace": "brisk", "betting_seconds": "600", "turn_seconds": "600", "insurance_seconds": "600"}


@pytest.fixture
async def discord():
    async with Discord(servers=3, answer_seconds=600) as serving:
        yield serving
    assert serving.faults == []


@pytest.fixture
async def bot(discord, tmp_path, request):
    """Not yet started. Pictures are off, for a quick start, unless the test is marked `pictures`."""
    async with Bot(discord, tmp_path) as process:
        process.settings["PICTURES"] = "on" if request.node.get_closest_marker("pictures") else "off"
        process.settings["LOG_LEVEL"] = "debug"
        yield process
    for never in ("Traceback", TOKEN, *discord.interactions):
        assert never not in process.log()


@pytest.fixture
def parties(discord, bot):
    """A party of two on each server."""
    with closing(scratch.connect(bot.database)) as connection:
        for channel in discord.channels.values():
            house.change(Txn(connection, time.time()), Place(int(channel["guild_id"]), house.SERVER), UNHURRIED)
    return [Party(discord, channel_id, size=2, seed=seed) for seed, channel_id in enumerate(discord.channels)]
