"""What happens around the tables: chat, deletions, outages, and channels, rights or servers that go."""

import discord
from discord.ext.commands import Cog

from bot.place import Place
from bot.tables.state import Outlet
from bot.tables.view import TableView
from cogs.base import BaseCog


class DiscordEvents(BaseCog):
    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            for writer in self.writers.in_channel(message.channel.id):
                writer.note_chat(message.id)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for writer in self.writers.in_channel(event.channel_id):
            writer.note_deleted([event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for writer in self.writers.in_channel(event.channel_id):
            writer.note_deleted(event.message_ids)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.gateway.went_down(shard)

    @Cog.listener("on_shard_connect")
    @Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        gateway = self.services.gateway
        self.tables.clicks_are_back(gateway.came_up(shard), lambda place: gateway.shard_of(place) == shard)

    @Cog.listener()
    async def on_gateway_answered(self, shard: int, had_stalled: bool) -> None:
        def is_on_it(place: Place) -> bool:
            return self.services.gateway.shard_of(place) == shard

        if had_stalled:
            self.tables.clicks_are_back(False, is_on_it)
        else:
            self.tables.connection_answered(is_on_it)

    @Cog.listener()
    async def on_pause_ended(self, was_brief: bool) -> None:
        """Give players their time again, since they could not see their tables during the pause."""
        self.tables.clicks_are_back(was_brief, lambda place: True)

    def _within(self, guild_id: int, channel_id: int) -> list[TableView]:
        return [view for view in self.tables.on_server(guild_id) if view.place.is_within(channel_id)]

    def _lose(self, views: list[TableView]) -> None:
        for view in views:
            if writer := self.writers.get(view.id):
                writer.lose_channel()

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._lose(self._within(channel.guild.id, channel.id))

    @Cog.listener()
    async def on_guild_channel_update(self, _before: object, channel: discord.abc.GuildChannel) -> None:
        if not channel.permissions_for(channel.guild.me).view_channel:
            self._lose([view for view in self._within(channel.guild.id, channel.id) if view.outlet is Outlet.CHANNEL])

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._lose(self._within(event.guild_id, event.thread_id))

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            self._lose(self._within(event.guild_id, event.thread_id))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._lose(self.tables.on_server(guild.id))
