"""The connection to Discord, which asks for no more than the bot needs."""

import logging

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True, send_messages_in_threads=True
)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice here


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def manage_roles_link(application_id: int, guild_id: int) -> str:
    """Return the invite that also asks for Manage Roles, for one server where the bot gives out roles."""
    wanted = PERMISSIONS | discord.Permissions(manage_roles=True)
    return discord.utils.oauth_url(
        application_id, permissions=wanted, guild=discord.Object(guild_id), disable_guild_select=True
    )


def user_install_link(application_id: int) -> str:
    return f"https://discord.com/oauth2/authorize?client_id={application_id}&integration_type=1&scope=applications.commands"


def allows_user_installs(application: discord.AppInfo | None) -> bool:
    return bool(application and application.user_integration_config is not None)


class Client(commands.AutoShardedBot):
    def __init__(self, http_trace: aiohttp.TraceConfig | None = None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),  # messages are only counted, never read
            max_messages=None,
            http_trace=http_trace or aiohttp.TraceConfig(),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    async def on_ready(self) -> None:
        log.info("ready as %s on %d servers", self.user, len(self.guilds))

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing, as there are no prefix commands to look for."""
