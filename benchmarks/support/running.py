"""A bot that is ready to be measured, with a stand-in for Discord and a database of its own."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from contextvars import ContextVar
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.place import Place
from bot.store.casinos import house
from bot.store.disk import files
from bot.store.transactions import Txn
from tests.support.loopback.network import NETWORKS
from tests.support.loopback.process import Bot
from tests.support.loopback.server import Discord

network = ContextVar("network", default=NETWORKS["none"])  # chosen once, for every bot that a benchmark starts

SETTLE_SECONDS = 2.5  # discord.py waits two for its last server


@asynccontextmanager
async def running(command: Sequence[str], servers: int) -> AsyncIterator[Bot]:
    # Not the usual place for scratch files, which may be in memory and would make commits free.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
        async with Discord(servers) as discord, Bot(discord, Path(folder), command) as bot:
            await bot.start()
            await asyncio.sleep(SETTLE_SECONDS)
            discord.trouble = network.get().delays()
            yield bot


def hold_the_deal(bot: Bot, guild_id: int) -> None:
    """That server's tables take bets for longer than any benchmark lasts."""
    with closing(files.connect(bot.database)) as connection:
        house.change(Txn(connection, 0), Place(guild_id, house.SERVER), {"betting_seconds": "100000"})


def check_conduct(bot: Bot) -> None:
    assert not bot.discord.faults, bot.discord.faults[0]
    assert "Traceback" not in bot.log(), bot.log()
