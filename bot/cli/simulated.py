"""Runs the real bot on simcord's simulated Discord, for the demo, the screenshots and the tests."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.cli.wiring import BlackjackBot
from bot.picture.emoji import draw_emoji
from bot.runtime.clock import Clock
from bot.ui.connection.emojis import EMOJIS


class SimulatedClock(Clock):
    """Follows simcord's time, which moves only when it is told to."""

    env: simcord.Env

    def now(self) -> float:
        return self.env.now().timestamp()

    def processor_seconds(self) -> float:
        """Work takes none of simcord's time, so the bot is never too busy."""
        return 0

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        await self.env.external_wait(super().wait(event, until), reason="the bot's clock")


def make_bot(database_path: Path, clock: SimulatedClock, pictures: bool = True, backups_kept: int = 0) -> BlackjackBot:
    bot = BlackjackBot(database_path, clock, pictures, backups_kept)
    bot.shard_count = 1
    return bot


def emoji_pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Return each emoji's picture by its address, for a preview, since simcord throws the uploads away."""
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.id}.png", draw_emoji(*EMOJIS[emoji.name]))
        for emoji in env.backend.application_emojis.values()
    }


@asynccontextmanager
async def simulated(
    database_path: Path, pictures: bool = True, backups_kept: int = 0, has_emojis: bool = True
) -> AsyncIterator[simcord.Env]:
    """Start the bot. Its application has the card emojis already, unless this is to be its first start."""
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001  # type: ignore[index]  # it polls every 50 ms
    clock = SimulatedClock()
    env = clock.env = simcord.Env(make_bot(database_path, clock, pictures, backups_kept), settle_timeout=60)
    env.backend.bot_user.name = "Dealer"
    for name in EMOJIS if has_emojis else ():
        env.backend.create_application_emoji(name)
    try:
        await env.start()
        yield env
    finally:
        assert isinstance(env.bot, BlackjackBot)
        await env.bot.stop_services()
        await env.shutdown()
