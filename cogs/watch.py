"""What happens around the tables: chat, deletions, and channels, rights or servers that go."""

from collections.abc import Iterable

import discord
from discord.ext.commands import Cog

from cogs.feature import Feature


class Watch(Feature):
    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if (writer := self.bot.screens.get(message.channel.id)) and not message.flags.ephemeral:
            writer.post.note_chat(message.id)

    def _deleted(self, channel_id: int, message_ids: Iterable[int]) -> None:
        if writer := self.bot.screens.get(channel_id):
            for message_id in message_ids:
                writer.post.note_deleted(message_id)
            if writer.post.id is None:
                writer.redraw()

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    def _lose(self, guild_id: int, channel_id: int | None = None) -> None:
        """A channel's table and those of its threads, or all of a server's."""
        for place in self.bot.floor.places(guild_id):
            if channel_id in (None, *place[1:]) and (writer := self.bot.screens.get(place.channel_id)):
                writer.lose()

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._lose(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_guild_channel_update(self, _before: object, channel: discord.abc.GuildChannel) -> None:
        if not channel.permissions_for(channel.guild.me).view_channel:
            self._lose(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._lose(event.guild_id, event.thread_id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            self._lose(event.guild_id, event.thread_id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._lose(guild.id)
