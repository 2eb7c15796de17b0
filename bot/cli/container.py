"""The image's command. Docker restarts a container whatever its exit status, though no restart mends a setting."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from bot.cli.run import run
from bot.cli.signals import run_until_stopped


async def _stay_up(refusal: str) -> None:
    click.echo(f"blackjack-bot: {refusal}", err=True)
    click.echo("Refused twice, so it waits. Mend the setting, then create the container again.", err=True)
    await asyncio.Event().wait()


@click.command(short_help="Run the bot, as the Docker image does.")
@click.pass_context
def container(context: click.Context) -> None:
    """Run the bot. A wrong setting exits 2, but if the next start meets one too, it waits until it is stopped."""
    mark = Path(tempfile.gettempdir(), "blackjack-bot-refused")  # lasts through a restart, not into a new container
    if was_refused := mark.exists():
        mark.unlink()
    try:
        context.invoke(run)
    except click.UsageError as refusal:
        with suppress(OSError):
            mark.touch()
        if not was_refused:
            raise
        run_until_stopped(_stay_up(refusal.format_message()))
        context.exit(refusal.exit_code)
