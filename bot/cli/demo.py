"""Serves the real bot in a browser, with a scratch database and a simulated Discord."""

import importlib.util
import tempfile
import threading
import webbrowser
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.cli.logs import start_logging
from bot.cli.signals import run_until_stopped


async def _serve(folder: Path, port: int | None, open_browser: bool, friends: int, guests: int, lag: bool) -> None:
    from bot.cli.simulated import emoji_pictures, simulated
    from bot.cli.wiring import BlackjackBot
    from bot.demo.channel import Channel, set_calendar
    from bot.demo.lag import FAR_AWAY, lagging
    from bot.demo.server import serving
    from bot.demo.session import Session
    from bot.demo.speed import quick_with_many_tables, slow_work_aside

    async with simulated(folder / "demo.db") as env:
        set_calendar(env, datetime.now(UTC))
        emojis = emoji_pictures(env)
        channel = Channel(env, friends, guests)
        session = Session(channel)
        await session.open_table()
        assert isinstance(env.bot, BlackjackBot)
        scripted = {each.id for each in (*channel.friends, *channel.guests)}
        network = lagging(env, env.bot.services.clock, FAR_AWAY, scripted) if lag else nullcontext()
        with slow_work_aside(env), quick_with_many_tables(), network:
            async with serving(channel, emojis, port) as address:
                click.echo(f"Play at {address}")
                click.echo(
                    f"Switch between {', '.join(channel.players)} at the top of the page, and type / for commands."
                )
                click.echo("Bet at the open table, or type /solo for a hand of your own.")
                click.echo("Ana is the server's admin.")
                if guests:
                    click.echo("More players come for /crowd, or for /tournament players:20 rounds:5.")
                click.echo("Nothing is kept. Ctrl-C stops it.")
                if open_browser:  # some browsers return only when they quit, and Ctrl-C must not wait for that
                    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
                await session.run()


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The port on 127.0.0.1. Default: any free one.")
@click.option("--open/--no-open", "open_browser", default=True, help="Whether to open a browser.")
@click.option("--friends", type=click.IntRange(0, 6), default=2, help="Scripted players who join you. Default: 2.")
@click.option(
    "--guests",
    type=click.IntRange(0, 40),
    default=40,
    help="Scripted players who come for a crowd or a large tournament. Default: 40.",
)
@click.option("--lag", is_flag=True, help="Feel a slow network: 0.25 s a request, and 1 to 3.5 s an upload.")
def demo(port: int | None, open_browser: bool, friends: int, guests: int, lag: bool) -> None:
    """Play in a browser, with no token or network."""
    if not importlib.util.find_spec("simcord"):
        raise click.ClickException('the demo needs an extra: run pip install ".[demo]" in the project\'s folder')
    importlib.import_module("simcord")  # before logging starts: it tries out a client, which warns about voice
    start_logging("warning")
    with tempfile.TemporaryDirectory(prefix="blackjack-demo-") as folder:
        try:
            run_until_stopped(_serve(Path(folder), port, open_browser, friends, guests, lag))
        except OSError as error:
            raise click.ClickException(f"the demo cannot start: {error}") from None
