"""The real bot, a scratch database and a simulated Discord, in a browser."""

import asyncio
import importlib.util
import logging
import sys
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

import click
import discord

from bot.cli.logs import start_logging
from bot.cli.signals import run_until_stopped

BEAT_SECONDS = 0.2
PLAYERS = ("Ana", "Ben", "Cleo")


async def _serve(folder: Path, port: int | None, open_browser: bool) -> None:
    from simcord import SetupError

    from bot.cli.simulated import install_card_emojis, simulated

    async with simulated(folder / "demo.db") as env:
        guild = env.create_guild("Game Night")
        channel = guild.create_text_channel("casino")
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        players = [
            guild.add_member(env.create_user(name.lower(), global_name=name), roles=[admins]) for name in PLAYERS
        ]
        await players[0].slash(channel, "blackjack")
        assets = install_card_emojis(env)
        async with env.preview(channel, viewers=players, layout="channel", port=port, assets=assets) as preview:
            click.echo(f"Play at {preview.url}")
            click.echo(f"Switch between {', '.join(PLAYERS)} at the top of the page, and type / for commands.")
            click.echo("Nothing is kept. Ctrl-C stops it.")
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            loop, seen = asyncio.get_running_loop(), 0
            beat = loop.time()
            while True:
                await asyncio.sleep(BEAT_SECONDS)
                with suppress(SetupError):  # a click is in progress
                    await env.advance_time(min(loop.time() - beat, 1))
                    beat = loop.time()
                    if (requests := len(env.http_requests)) != seen:  # refreshing on every beat loses clicks
                        await preview.refresh()
                        seen = requests


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The port on 127.0.0.1. Default: any free one.")
@click.option("--open/--no-open", "open_browser", default=True, help="Whether to open a browser.")
def demo(port: int | None, open_browser: bool) -> None:
    """Play in a browser, with no token or network."""
    if not importlib.util.find_spec("simcord"):
        raise click.ClickException('the demo needs an extra: run pip install ".[demo]" in the project\'s folder')
    from simcord import SetupError

    start_logging("warning")
    # Stopped in mid-picture, simcord leaves its media worker's pipes to a finaliser that runs after the loop closes.
    sys.unraisablehook = lambda fault: logging.getLogger(__name__).debug("while cleaning up: %r", fault.exc_value)
    with tempfile.TemporaryDirectory(prefix="blackjack-demo-") as folder:
        try:
            run_until_stopped(_serve(Path(folder), port, open_browser))
        except (OSError, SetupError) as error:
            raise click.ClickException(f"the demo cannot start: {error}") from None
