"""Checks everything that the bot needs, and says what to fix."""

import asyncio
import difflib
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import discord

from bot.cli.audit import examine
from bot.cli.login import PORTAL, application
from bot.cli.settings import ENV_FILE, READERS, Settings, env_file, load_settings
from bot.store import backups
from bot.ui.client import PERMISSIONS, invite_link

LEAST_FREE_BYTES = 100_000_000
LOGIN_SECONDS = 20
NEAR_UNVERIFIED_LIMIT = 75

Problem = click.ClickException


def _settings(settings: Settings) -> str:
    if not ENV_FILE.exists():
        return f"from the environment; there is no {ENV_FILE} here"
    for name in env_file():
        if name.upper() not in READERS and (meant := difflib.get_close_matches(name.upper(), READERS, 1, 0.75)):
            raise Problem(f"{ENV_FILE} has {name}, which is ignored; did you mean {meant[0]}?")
    if ENV_FILE.stat().st_mode & 0o077:
        raise Problem(f"other users can read {ENV_FILE}; run: chmod 600 {ENV_FILE}")
    return f"from {ENV_FILE} and the environment"


def _token(settings: Settings) -> str:
    if not settings.discord_token:
        raise Problem(f"DISCORD_TOKEN is not set; get one at {PORTAL} and put it in {ENV_FILE}")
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
    config = app.guild_integration_config
    default = (config and config.oauth2_install_params) or app.install_params
    if default and "bot" not in default.scopes:
        yield (
            "install: the app's own install link adds the commands and no bot. Tables work there, but cannot follow "
            "the chat down or ping. On the Installation page, add the scope bot to Guild Install"
        )
    elif default and (lacking := [name for name, on in PERMISSIONS if on and not getattr(default.permissions, name)]):
        yield f"install: the app's own install link leaves out {', '.join(lacking)}; add them on the Installation page"
    if app.approximate_guild_count >= NEAR_UNVERIFIED_LIMIT:
        yield f"install: it is on {app.approximate_guild_count} servers, and Discord stops an unverified app at 100"


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in path.absolute().parents if os.path.exists(folder))  # noqa: PTH110


def _database(settings: Settings) -> str:
    path, folder = settings.database_path, _nearest_folder(settings.database_path)
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise Problem(f"this user cannot write in {folder}; change its owner, or DATABASE_PATH")
    if not path.exists():
        return f"{path} will be made at the first start"
    if not os.access(path, os.W_OK):
        raise Problem(f"this user cannot write to {path}; change its owner")
    found, holding = examine(path)
    if found:
        raise Problem(f"{found[0]}; run the audit command for the rest, and restore a backup")
    return f"{path} adds up: {holding}"


def _disk(settings: Settings) -> str:
    path = settings.database_path
    free, size = shutil.disk_usage(_nearest_folder(path)).free, path.stat().st_size if os.access(path, os.R_OK) else 0
    to_come = max(1, settings.backups_kept + 1 - len(backups.dailies(path))) if settings.backups_kept else 0
    if free < (needed := LEAST_FREE_BYTES + size * to_come):
        raise Problem(f"{free / 1e6:,.0f} MB free, and {needed / 1e6:,.0f} MB needed; free some, or lower BACKUPS_KEPT")
    return f"{free / 1e6:,.0f} MB free"


CHECKS: dict[str, Callable[[Settings], str]] = {
    "settings": _settings,
    "token": _token,
    "database": _database,
    "disk": _disk,
}


@click.command()
def doctor() -> None:
    """Check the settings, token, database and disk."""
    settings, problems = load_settings(), 0
    for name, check in CHECKS.items():
        try:
            click.echo(f"ok   {name}: {check(settings)}")
        except (Problem, OSError) as problem:
            problems += 1
            click.echo(f"FIX  {name}: {problem}")
    if problems:
        raise Problem(f"{problems} to fix")
