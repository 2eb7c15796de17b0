"""The owner's settings, from the environment or `.env`, and what can be wrong with the files that they name."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Error as SqliteError
from typing import Any

import click
import dotenv

from bot.store import upgrades
from bot.store.disk import damage
from bot.store.disk.files import DatabaseProblem
from bot.store.refusals import Damaged

ENV_FILE = Path(".env")
FEWEST_DAYS_KEPT = 7


@dataclass(frozen=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database_path: Path = Path("blackjack.db")
    pictures: bool = True
    backups_kept: int = 7
    rounds_kept_days: int = 0  # for ever
    log_level: str = "info"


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
    if 0 < days < FEWEST_DAYS_KEPT:
        raise click.BadParameter(f"give 0, to keep rounds for ever, or at least {FEWEST_DAYS_KEPT} days")
    return days


READERS: dict[str, Callable[[str], Any]] = {
    "DISCORD_TOKEN": bare_token,
    "DATABASE_PATH": _path,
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


def can_write_in(folder: Path) -> bool:
    return folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)


def require_database(path: Path) -> None:
    if upgrades.is_blank(path):
        raise DatabaseProblem(f"there is no database at {path}; check DATABASE_PATH")


@contextmanager
def database_faults(path: Path) -> Iterator[None]:
    """Whatever goes wrong with the database or its disk becomes one line."""
    try:
        yield
    except DatabaseProblem as problem:
        raise click.ClickException(str(problem)) from None
    except Damaged as error:
        raise click.ClickException(damage.advice(path, error.cause)) from None
    except (SqliteError, OSError) as error:
        raise click.ClickException(f"{path}: {error}") from None
