"""Checks everything that the bot needs, and says what to fix."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Callable, Iterator

import click
import discord

from bot.cli.audit import examine_database
from bot.cli.database import can_write_in, database_faults
from bot.cli.login import PORTAL, application
from bot.cli.settings import ENV_FILE, Settings, load_settings, near_misses_in_environment, near_misses_in_file
from bot.cli.status import in_words
from bot.cli.storage import litestream_for, refuse_if_it_would_vanish, replica_faults
from bot.hosting.replica.address import Address
from bot.hosting.report import State, look
from bot.store import upgrades
from bot.store.disk import backup_names, space
from bot.ui.connection.client import PERMISSIONS, allows_user_installs, invite_link, user_install_link

LOGIN_SECONDS = 20
NEAR_UNVERIFIED_LIMIT = 75
SUGGESTED_DAYS_KEPT = 90

Problem = click.ClickException


def _settings(settings: Settings) -> str:
    if mistakes := near_misses_in_file() + near_misses_in_environment():
        raise Problem(" ".join(mistakes))
    if not ENV_FILE.exists():
        return f"from the environment; there is no {ENV_FILE} here"
    if ENV_FILE.stat().st_mode & 0o077:
        raise Problem(f"other users can read {ENV_FILE}; run: chmod 600 {ENV_FILE}")
    return f"from {ENV_FILE} and the environment"


def _token(settings: Settings) -> str:
    if not settings.discord_token:
        raise Problem(f"DISCORD_TOKEN is not set; get one at {PORTAL}, then start the bot or put it in {ENV_FILE}")
    try:
        app = asyncio.run(asyncio.wait_for(application(settings.discord_token), LOGIN_SECONDS))
    except TimeoutError:
        raise Problem(f"Discord did not answer in {LOGIN_SECONDS} s; check the network") from None
    if app.interactions_endpoint_url:
        raise Problem(f"clicks go to the application's Interactions Endpoint URL, not to the bot; clear it at {PORTAL}")
    if app.bot_require_code_grant:
        raise Problem(f"nobody can invite the bot; on its Bot page at {PORTAL}, turn Requires OAuth2 Code Grant off")
    if app.guild_integration_config is None and app.user_integration_config is not None:
        raise Problem(f"no server can add the app; on its Installation page at {PORTAL}, tick Guild Install")
    return "\nnote ".join((f"it belongs to {app.name}; invite it with {invite_link(app.id)}", *_install_notes(app)))


def _install_notes(app: discord.AppInfo) -> Iterator[str]:
    if app.bot_public:
        yield "install: anyone can add the bot to a server. To keep it to yours, turn Public Bot off on its Bot page"
    config = app.guild_integration_config
    default = (config and config.oauth2_install_params) or app.install_params
    if default and "bot" not in default.scopes:
        yield (
            "install: the app's own install link adds the commands and no bot. Tables work there, but cannot follow "
            "the chat down or ping. On the Installation page, add the scope bot to Guild Install"
        )
    elif default and (lacking := [name for name, on in PERMISSIONS if on and not getattr(default.permissions, name)]):
        yield f"install: the app's own install link leaves out {', '.join(lacking)}; add them on the Installation page"
    if allows_user_installs(app):
        yield f"install: players add it to their own accounts with {user_install_link(app.id)}"
    else:
        yield (
            "install: user installs are off, so it cannot be played in group DMs or in servers that have not added it. "
            f"On the Installation page at {PORTAL}, tick User Install, and restart the bot"
        )
    if app.approximate_guild_count >= NEAR_UNVERIFIED_LIMIT:
        yield f"install: it is on {app.approximate_guild_count} servers, and Discord stops an unverified app at 100"


def _database(settings: Settings) -> str:
    path, folder = settings.database_path, space.nearest_folder(settings.database_path)
    with replica_faults(settings.replica_url):
        asyncio.run(refuse_if_it_would_vanish(settings))
    if not can_write_in(folder):
        raise Problem(f"this user cannot write in {folder}; change its owner, or DATABASE_PATH")
    if path.exists() and not os.access(path, os.W_OK):
        raise Problem(f"this user cannot write to {path}; change its owner")
    with database_faults(path):
        if settings.replica_url and not path.exists():
            return f"{path} will be fetched from the replica at the next start, or made if that is empty"
        if upgrades.is_blank(path):
            return f"{path} will be made at the first start"
    if (verdict := examine_database(path)).faults:
        raise Problem(f"{verdict.faults[0]}; run the audit command for the rest, and restore a backup")
    return f"{path} adds up: {verdict.holding}"


def _growth(settings: Settings) -> Iterator[str]:
    path, days = settings.database_path, settings.rounds_kept_days
    try:
        rounds = space.rounds_a_day(path, time.time()) if space.size(path) else 0
    except sqlite3.Error:
        return  # the check of the database has said why
    if not rounds:
        return
    megabytes = rounds * space.BYTES_A_ROUND / 1e6
    pace = f"growth: the database is {space.size(path) / 1e6:,.1f} MB, and play adds about {megabytes:,.2f} MB a day"
    if days:
        yield f"{pace}. With ROUNDS_KEPT_DAYS={days}, rounds level off near {megabytes * days:,.1f} MB"
    else:
        yield (
            f"{pace}, or {megabytes * 365:,.1f} MB a year. ROUNDS_KEPT_DAYS={SUGGESTED_DAYS_KEPT} would level rounds "
            f"off near {megabytes * SUGGESTED_DAYS_KEPT:,.1f} MB; balances and statistics stay"
        )


def _disk(settings: Settings) -> str:
    path, kept = settings.database_path, settings.backups_kept
    to_come = max(1, kept + 1 - len(backup_names.dailies(path))) if kept else 0
    if lack := space.lacking(path, to_come):
        raise Problem("\nnote ".join((f"{lack}; free some, or lower BACKUPS_KEPT", *_growth(settings))))
    return "\nnote ".join((f"{space.free(path) / 1e6:,.0f} MB free", *_growth(settings)))


def _replica(address: Address) -> str:
    with replica_faults(address):
        asyncio.run((litestream := litestream_for(address)).check_installed())
        return f"{address} answers, and {'holds a casino' if asyncio.run(litestream.newest()) else 'is empty'}"


def _bot(settings: Settings) -> str:
    sighting = look(settings.database_path)
    if sighting.state is State.STOPPED:
        return "it is not running, because it was stopped or has yet to be started"
    if sighting.state is not State.WELL:
        raise Problem(f"it is {in_words(sighting)}")
    return f"it is {in_words(sighting)}"


CHECKS: dict[str, Callable[[Settings], str]] = {
    "settings": _settings,
    "token": _token,
    "database": _database,
    "disk": _disk,
    "bot": _bot,
}


@click.command()
def doctor() -> None:
    """Check the settings, token, database, disk and replica, and whether the bot is running."""
    settings, problems = load_settings(), 0
    checks = dict(CHECKS)
    if address := settings.replica_url:
        checks["replica"] = lambda _: _replica(address)
    for name, check in checks.items():
        try:
            click.echo(f"ok   {name}: {check(settings)}")
        except (Problem, OSError) as problem:
            problems += 1
            click.echo(f"FIX  {name}: {problem}")
    if problems:
        raise Problem(f"{problems} to fix")
