"""Finds out whether the bot has posted something already, as it may have before a kill, a lost answer or a restore."""

from datetime import UTC, datetime

import discord

from bot.ui.parts import custom_ids_on

NONCE_SECONDS = 110  # in which a send can safely be repeated, as Discord remembers a nonce for "a few minutes"
CLOCK_SLACK_SECONDS = 10
MAX_RECENT = 100  # messages, which one request brings


def shortly_before(moment: float) -> datetime:
    return datetime.fromtimestamp(moment - CLOCK_SLACK_SECONDS, UTC)


async def find_own_post(
    client: discord.Client, channel: discord.abc.Messageable, custom_id: str, since: float | None
) -> discord.Message | None:
    """Find the bot's message with this button among all since that moment or, with none, among the latest."""
    limit, after = (None, shortly_before(since)) if since else (MAX_RECENT, None)
    async for each in channel.history(limit=limit, after=after, oldest_first=False):
        if each.author == client.user and custom_id in custom_ids_on(each):
            return each
    return None
