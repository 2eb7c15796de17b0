"""The pictures that follow answers other than a table's: a drill's, a profile, a chart or a shelf of the shop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot.runtime.clock import Clock
from bot.ui.parts import KeptPicture, Message
from bot.ui.requests.tokens import Sent
from bot.ui.writing.picture_gauge import PictureGauge


@dataclass
class EditQueue:
    """The answers that are changing one message. They take turns, or a slow upload would put an old state back."""

    picture: KeptPicture | None
    answers: int = 0  # the one whose turn it is, and those that wait
    last_has_ended: asyncio.Event | None = None


class Uploads:
    def __init__(self, client: discord.Client, clock: Clock, gauge: PictureGauge) -> None:
        self._client, self._clock, self.gauge = client, clock, gauge
        self._queues: dict[int, EditQueue] = {}

    @asynccontextmanager
    async def turn_at(self, message_id: int, picture: KeptPicture | None) -> AsyncIterator[EditQueue]:
        """Wait until nothing else is changing a message. `picture` is the one that it was last seen with."""
        queue = self._queues.setdefault(message_id, EditQueue(picture))
        queue.answers += 1
        earlier, queue.last_has_ended = queue.last_has_ended, (has_ended := asyncio.Event())
        try:
            if earlier:
                await self._clock.wait(earlier, None)
            yield queue
        finally:
            has_ended.set()
            queue.answers -= 1
            if not queue.answers:
                del self._queues[message_id]

    async def follow(self, queue: EditQueue, sent: Sent, message: Message) -> None:
        """Edit a message's picture in, unless it is there already or another answer is about to replace it."""
        wanted = message.picture
        if not wanted or queue.answers > 1 or (queue.picture and queue.picture.name == wanted.name):
            return
        queue.picture = None
        with self.gauge.timing_upload():
            queue.picture = KeptPicture.on(await sent.token.edit(self._client, sent.id, message))
