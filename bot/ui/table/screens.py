"""Every open table's writer, by channel."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from bot.store.database import Database
from bot.store.house import Place
from bot.tables.clock import Clock
from bot.tables.state import News, Stage
from bot.tables.steps import Shown
from bot.ui.emojis import CardEmojis
from bot.ui.reply import Reply
from bot.ui.table.painter import Painter
from bot.ui.table.studio import Studio
from bot.ui.table.writer import Writer


class Screens:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        clock: Clock,
        pictures: bool,
        close_table: Callable[[Place, News], Awaitable[object]],
    ) -> None:
        self._emojis = CardEmojis(client, database, clock)
        self._studio = Studio(client, database, clock, Painter(clock, self._emojis, pictures), close_table)
        self._writers: dict[int, Writer] = {}

    def get(self, channel_id: int) -> Writer | None:
        return self._writers.get(channel_id)

    def show(self, shown: Shown) -> None:
        view, writer = shown.view, self._writers.get(shown.view.place.channel_id)
        is_closed = view.stage is Stage.CLOSED
        # A table that opens again gets a new message, so its old writer is left to finish the old one.
        if writer is None or (writer.view.stage is Stage.CLOSED and not is_closed):
            if is_closed and shown.message_id is None:
                return
            writer = self._writers[view.place.channel_id] = Writer(self._studio, shown)
            self._studio.spawn(self._write(writer))
        writer.show(view)

    def offer(self, reply: Reply) -> None:
        if writer := self._writers.get(reply.place.channel_id):
            writer.offer(reply)

    def summon(self, reply: Reply, always: bool) -> bool:
        """True if the answer to this command will be the table itself."""
        writer = self._writers[reply.place.channel_id]
        writer.can_attach = reply.interaction.app_permissions.attach_files
        return (always or writer.post.is_far_up) and writer.bring_down(reply)

    def adopt(self, reply: Reply) -> None:
        """Keep the token of a click on the table that was only acknowledged."""
        writer = self._writers.get(reply.place.channel_id)
        if writer and reply.can_edit_its_message and reply.message_id == writer.post.id:
            writer.post.adopt(reply.interaction, self._studio.clock.now())

    async def stop(self) -> None:
        self._emojis.stop()
        for task in self._studio.tasks:
            task.cancel()
        await asyncio.gather(*self._studio.tasks, return_exceptions=True)

    async def _write(self, writer: Writer) -> None:
        try:
            await writer.run()
        finally:
            if self._writers.get(channel_id := writer.view.place.channel_id) is writer:
                del self._writers[channel_id]
