"""The bot: its connection to Discord, and the services that the cogs call."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.store.database import Database
from bot.store.refusals import StorageFailed
from bot.tables.clock import Clock
from bot.tables.coach import Coach
from bot.tables.floor import Floor
from bot.tables.lane import Lane
from bot.ui.commands import sync_if_changed
from bot.ui.picture.table import warm_up
from bot.ui.reply import Reply
from bot.ui.router import Router
from bot.ui.table.screens import Screens

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True, send_messages_in_threads=True
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class Tree(app_commands.CommandTree["BlackjackBot"]):
    async def on_error(self, interaction: discord.Interaction["BlackjackBot"], error: Exception, /) -> None:
        """A command that never reached its cog, as when a client still has an old list of them."""
        if interaction.type is discord.InteractionType.application_command:
            await self.client.router.refuse(Reply(interaction), error)


class BlackjackBot(commands.AutoShardedBot):
    def __init__(
        self,
        features: Sequence[Callable[["BlackjackBot"], commands.Cog]],
        database_path: Path,
        clock: Clock,
        pictures: bool = True,
        backups_kept: int = 0,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, guild_messages=True),  # messages are only counted, never read
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.features, self.clock, self.pictures, self.backups_kept = features, clock, pictures, backups_kept
        self.database = Database(database_path, clock.now)
        self.router = Router(self.database, clock)
        self.coach = Coach(self.database)
        self.charts = Lane("charts", 16)
        self.screens = Screens(self, self.database, clock, pictures, lambda place, why: self.floor.close(place, why))
        self.floor: Floor = Floor(self.database, clock, self.screens.show)

    async def setup_hook(self) -> None:
        await self.database.open()
        for feature in self.features:
            await self.add_cog(cog := feature(self))
            self.router.add(cog)
        with suppress(StorageFailed):  # the commands are synced; a full disk need not stop the start
            await sync_if_changed(self.tree, self.database)
        if self.pictures:
            warm_up()
        await self.floor.resume()

    async def on_ready(self) -> None:
        log.info("ready as %s on %d servers", self.user, len(self.guilds))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction["BlackjackBot"]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            reply = Reply(interaction)
            await self.router.dispatch(reply)
            self.screens.adopt(reply)

    async def close(self) -> None:
        try:
            await self.stop_services()
        finally:
            await super().close()

    async def stop_services(self) -> None:
        """Tables stay as they are stored, and go on at the next start."""
        for name in list(self.cogs):
            await self.remove_cog(name)
        self.coach.stop()
        self.charts.stop()
        await self.floor.stop()
        await self.screens.stop()
        await self.database.close()
