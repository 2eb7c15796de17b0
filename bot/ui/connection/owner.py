"""A direct message to whoever owns the app. It is in English, as the log is."""

import logging

import discord

from bot.ui.requests.reply import NETWORK_FAULTS, describe
from bot.ui.writing.faults import is_refused_for_good

log = logging.getLogger(__name__)

MAX_CHARACTERS = 2000


async def tell_owner(client: discord.Client, text: str) -> bool:
    """Send the message, and return False if it is worth trying again later. A refusal by Discord is final."""
    try:
        app = await client.application_info()  # the app may have changed hands since the start
        owner_id = (app.team and app.team.owner_id) or app.owner.id
        channel = await client.create_dm(discord.Object(owner_id))
        await channel.send(discord.utils.escape_markdown(text)[:MAX_CHARACTERS])
    except NETWORK_FAULTS as fault:
        log.warning("the app's owner could not be told by DM: %s", describe(fault))
        return is_refused_for_good(fault)
    return True
