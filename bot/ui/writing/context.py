"""What every table's writer shares."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.place import Place
from bot.refusal import Refusal
from bot.runtime.clock import Clock
from bot.store.database import Database
from bot.tables.state import News
from bot.tables.steps import Steps
from bot.ui.connection.pause import RequestPause
from bot.ui.connection.people import People
from bot.ui.rates import Rate
from bot.ui.requests.reply import best_effort
from bot.ui.requests.tokens import Sent
from bot.ui.writing.frame_maker import FrameMaker
from bot.ui.writing.picture_gauge import PictureGauge

log = logging.getLogger(__name__)

# Discord allows the bot's own token 50 requests a second, and discord.py does not hold back until it is told to.
BOT_REQUESTS_A_SECOND, BOT_REQUESTS_AT_ONCE = 25, 15


@dataclass
class WriterContext:
    client: discord.Client
    database: Database
    steps: Steps
    clock: Clock
    frames: FrameMaker
    gauge: PictureGauge
    pause: RequestPause
    people: People
    close_table: Callable[[int, News], Awaitable[object]]
    _bot_rate: Rate = field(default_factory=lambda: Rate(BOT_REQUESTS_A_SECOND, BOT_REQUESTS_AT_ONCE))
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def next_bot_request(self) -> float:
        return self._bot_rate.reserve(0, self.clock.now())

    async def wait_for_bot_request(self) -> None:
        await self.pause.wait()
        if (delay := self.next_bot_request() - self.clock.now()) > 0:
            await self.clock.sleep(delay)

    def channel(self, place: Place) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)

    async def delete(self, place: Place, message_id: int) -> None:
        await self.wait_for_bot_request()
        with best_effort(f"{place} deleting a message"), suppress(discord.NotFound):
            await self.channel(place).get_partial_message(message_id).delete()

    async def delete_by_token(self, sent: Sent) -> bool:
        """Delete a message through its token, and return whether that worked."""
        await self.pause.wait()
        if self.clock.now() < sent.token.dies_at:
            with best_effort("deleting a message"), suppress(discord.NotFound):
                await sent.token.delete(self.client, sent.id)
                return True
        return False

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        # A refusal here is the database's, which has logged it.
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refusal):
            log.error("a table's message failed", exc_info=error)
