"""Runs the bot, asking for a token the first time."""

import asyncio
import ctypes
import gc
import logging
import os
import platform
import sys

import click
import dotenv

from bot.cli.database import database_faults
from bot.cli.login import PORTAL, application, login_faults
from bot.cli.logs import start_logging
from bot.cli.monitor import Monitor
from bot.cli.settings import (
    ENV_FILE,
    Settings,
    bare_token,
    load_settings,
    near_misses_in_environment,
    near_misses_in_file,
)
from bot.cli.signals import run_until_stopped
from bot.cli.storage import opened, refuse_if_it_would_vanish, replica_faults
from bot.cli.wiring import BlackjackBot
from bot.hosting.traffic import Traffic
from bot.runtime.clock import SteadyClock
from bot.ui.connection.client import allows_user_installs, invite_link, user_install_link

log = logging.getLogger(__name__)

M_ARENA_MAX = -8  # as malloc.h has it

HOW_TO_GET_A_TOKEN = f"""\
The bot needs a Discord token, and DISCORD_TOKEN is not set.
  1. Open {PORTAL} and press New Application.
  2. On its Bot page, press Reset Token and copy it. No privileged intent is needed."""


def _checked_settings() -> Settings:
    settings = load_settings()
    if mistakes := near_misses_in_file():
        raise click.UsageError(" ".join(mistakes))
    for doubt in near_misses_in_environment():
        click.echo(f"blackjack-bot: {doubt}", err=True)
    return settings


def _ask_for_token() -> str:
    """Prompt for a token. The answer is empty if they would rather see the demo."""
    if not sys.stdin.isatty():
        raise click.UsageError(
            f"{HOW_TO_GET_A_TOKEN}\n  3. Put DISCORD_TOKEN=the-token in {ENV_FILE} or the environment.\n"
            "To play without one, run: blackjack-bot demo (in a clone, scripts/run demo)"
        )
    click.echo(HOW_TO_GET_A_TOKEN)
    prompt = "  3. Paste it here (it stays hidden), or press Enter to try the demo"
    return bare_token(click.prompt(prompt, default="", show_default=False, hide_input=True))


def _save(token: str) -> None:
    try:
        ENV_FILE.touch(mode=0o600)
        ENV_FILE.chmod(0o600)
        dotenv.set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never", encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"cannot save the token in {ENV_FILE}: {error.strerror}") from None
    click.echo(f"Saved in {ENV_FILE}, which only you can read.")


def share_the_processor() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads would spin on a small VPS
    sys.setswitchinterval(0.0002)  # the database's thread waits this long for the interpreter after each statement
    gc.set_threshold(2500)  # at the usual 700, most collections would walk requests that are still under way


def _share_one_heap() -> None:
    """Stop glibc from giving each thread a heap of its own, where what that thread frees is of no use to the others."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


async def _serve(settings: Settings, token: str) -> None:
    traffic = Traffic(clock := SteadyClock())
    bot = BlackjackBot(
        settings.database_path,
        clock,
        settings.pictures,
        settings.backups_kept,
        settings.rounds_kept_days,
        traffic.trace,
    )
    with database_faults(settings.database_path), login_faults(token):
        async with (
            bot,
            opened(bot.services.database, settings, bot) as replication,  # so that a second copy never logs in
            Monitor(
                bot, clock, traffic, settings.heartbeat_url, lambda: replication.lag if replication else None
            ) as monitor,
        ):
            await bot.login(token)
            log.info("invite the bot with %s", invite_link(bot.application_id or 0))
            if allows_user_installs(bot.application):
                log.info("players add it to their own accounts with %s", user_install_link(bot.application_id or 0))
            gc.collect()
            gc.freeze()  # what start-up made lives for good; full collections need not walk it
            await monitor.before_connecting()
            await bot.connect()


@click.command()
@click.pass_context
def run(context: click.Context) -> None:
    """Run the bot."""
    settings = _checked_settings()
    if not (token := settings.discord_token):
        if not (token := _ask_for_token()):
            from bot.cli.demo import demo

            context.invoke(demo)
            return
        app = asyncio.run(application(token))
        _save(token)
        click.echo(f"Invite {app.name} to your server, then type /blackjack there:\n  {invite_link(app.id)}")
        needs = "" if allows_user_installs(app) else f" (first tick User Install on its Installation page at {PORTAL})"
        click.echo(
            f"To play in DMs and anywhere else, add it to your own account{needs}:\n  {user_install_link(app.id)}"
        )
    with replica_faults(settings.replica_url):
        asyncio.run(refuse_if_it_would_vanish(settings))
    start_logging(settings.log_level, token)
    share_the_processor()
    _share_one_heap()
    run_until_stopped(_serve(settings, token))
    log.info("stopped; open tables go on at the next start")
