"""The owner's settings, from the environment or `.env`."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click
import dotenv

ENV_FILE = Path(".env")
MIN_DAYS_KEPT = 7


@dataclass(frozen=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database_path: Path = Path("blackjack.db")
    pictures: bool = True
    backups_kept: int = 7
    rounds_kept_days: int = 0  # for ever
    log_level: str = "info"
    heartbeat_url: str = field(default="", repr=False)


def bare_token(pasted: str) -> str:
    return pasted.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()


def _path(text: str) -> Path:
    try:
        path = Path(text).expanduser()
    except RuntimeError:
        raise click.BadParameter("there is no such home folder; a path in your own begins with ~/") from None
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises in a folder that is closed to this user
        raise click.BadParameter(f"that is a folder; name a file in it, such as {path / Settings.database_path}")
    return path


def _days_kept(text: str) -> int:
    days: int = click.IntRange(0, 36500)(text)
    if 0 < days < MIN_DAYS_KEPT:
        raise click.BadParameter(f"give 0, to keep rounds for ever, or at least {MIN_DAYS_KEPT} days")
    return days


def _heartbeat_url(text: str) -> str:
    if not text.lower().startswith(("http://", "https://")):
        raise click.BadParameter("give the whole address, beginning with https:// or http://")
    return text


READERS: dict[str, Callable[[str], Any]] = {
    "DISCORD_TOKEN": bare_token,
    "DATABASE_PATH": _path,
    "HEARTBEAT_URL": _heartbeat_url,
    "PICTURES": click.BOOL,
    "BACKUPS_KEPT": click.IntRange(0, 365),
    "ROUNDS_KEPT_DAYS": _days_kept,
    "LOG_LEVEL": click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
}


def env_file() -> dict[str, str | None]:
    try:
        return dotenv.dotenv_values(ENV_FILE, encoding="utf-8-sig")
    except UnicodeError:
        raise click.UsageError(f"{ENV_FILE} is not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        raise click.UsageError(f"cannot read {ENV_FILE}: {error.strerror}") from None


def load_settings() -> Settings:
    """The environment comes before the file, and an empty value counts as none."""
    given = {
        name.upper(): text.strip() for name, text in (*env_file().items(), *os.environ.items()) if text and text.strip()
    }
    values, faults = {}, []
    for name in filter(given.__contains__, READERS):
        try:
            values[name.lower()] = READERS[name](given[name])
        except click.BadParameter as error:
            faults.append(f"{name}={given[name]!r}: {error.message}")
    if faults:
        raise click.UsageError(f"wrong setting {'; '.join(faults)}")
    return Settings(**values)
