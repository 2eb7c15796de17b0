"""Logs in to Discord, and turns each way that this can fail into one line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import click
import discord

from bot.ui.connection.client import Client
from bot.ui.requests.reply import describe

PORTAL = "https://discord.com/developers/applications"
WRONG_TOKEN = f"Discord does not accept DISCORD_TOKEN. Get a new one at {PORTAL} (Bot, Reset Token) and put it in .env"


@contextmanager
def login_faults(token: str) -> Iterator[None]:
    if not re.fullmatch(r"[\x21-\x7e]+", token):
        raise click.UsageError("DISCORD_TOKEN has spaces or unusual characters in it; copy it again, whole")
    try:
        yield
    except discord.LoginFailure:
        raise click.UsageError(WRONG_TOKEN) from None
    except discord.ConnectionClosed as closed:
        if closed.code == 4004:
            raise click.UsageError(WRONG_TOKEN) from None
        raise click.ClickException(f"Discord closed the connection with code {closed.code}") from None
    except discord.HTTPException as fault:
        raise click.ClickException(f"Discord refused the bot's start ({describe(fault)}); try again later") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as fault:
        raise click.ClickException(f"cannot reach Discord ({describe(fault)}); check the network") from None


async def application(token: str) -> discord.AppInfo:
    """Fetch the application that a token belongs to."""
    with login_faults(token):
        async with Client() as client:
            await client.login(token)
            assert client.application
            return client.application
