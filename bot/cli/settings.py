"""The owner's settings, from the environment or `.env`."""

import difflib
import io
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click
import dotenv

from bot.hosting.replica.address import Address
from bot.runtime.decoding import decoded

ENV_FILE = Path(".env")
MIN_DAYS_KEPT = 7
SECRETS = ("DISCORD_TOKEN", "REPLICA_URL", "HEARTBEAT_URL")
FOR_LITESTREAM = ("AWS_", "LITESTREAM_", "GOOGLE_APPLICATION_")  # how the names of a store's keys begin

# What people call a setting when they write it from memory. Misspellings are found by likeness.
_OTHER_NAMES = {
    "DISCORD_TOKEN": ("TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN", "DISCORD_KEY"),
    "DATABASE_PATH": ("DATABASE", "DB", "DB_PATH", "DB_FILE", "DATABASE_FILE", "SQLITE_PATH"),
    "REPLICA_URL": ("REPLICA", "LITESTREAM_URL", "LITESTREAM_REPLICA_URL"),
    "HEARTBEAT_URL": ("HEARTBEAT", "HEALTHCHECK_URL", "HEALTHCHECKS_URL"),
}
_MIN_LIKENESS = 0.8
_QUOTED = re.compile(r"""["'“”‘’](.*?)["'“”‘’](?:\s*#.*)?""")
_COMMENT = re.compile(r"(?:^|\s)#.*")


@dataclass(frozen=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database_path: Path = Path("blackjack.db")
    replica_url: Address | None = None
    heartbeat_url: str = field(default="", repr=False)
    pictures: bool = True
    backups_kept: int = 7
    rounds_kept_days: int = 0  # for ever
    log_level: str = "info"


def bare_token(pasted: str) -> str:
    return pasted.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()


def _path(text: str) -> Path:
    if "://" in text or text == ":memory:" or text[0] in "\"'":
        raise click.BadParameter("give the path of a file, such as /data/blackjack.db")
    try:
        path = Path(text).expanduser()
    except RuntimeError:
        raise click.BadParameter("there is no such home folder; a path in your own begins with ~/") from None
    if text.endswith("/") or os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises in a folder closed to this user
        raise click.BadParameter(f"that is a folder; name a file in it, such as {path / Settings.database_path}")
    return path


def _days_kept(text: str) -> int:
    days: int = click.IntRange(0, 36500)(text)
    if 0 < days < MIN_DAYS_KEPT:
        raise click.BadParameter(f"give 0, to keep rounds for ever, or at least {MIN_DAYS_KEPT} days")
    return days


def _replica_url(text: str) -> Address:
    try:
        return Address.parse(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _heartbeat_url(text: str) -> str:
    if not re.fullmatch(r"https?://(\w|\[[0-9a-f:]+\])\S*", text, re.IGNORECASE):
        raise click.BadParameter("give the whole address, beginning with https:// or http://, with no spaces")
    return text


READERS: dict[str, Callable[[str], Any]] = {
    "DISCORD_TOKEN": bare_token,
    "DATABASE_PATH": _path,
    "REPLICA_URL": _replica_url,
    "HEARTBEAT_URL": _heartbeat_url,
    "PICTURES": click.BOOL,
    "BACKUPS_KEPT": click.IntRange(0, 365),
    "ROUNDS_KEPT_DAYS": _days_kept,
    "LOG_LEVEL": click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
}
_ANY_NAME = "|".join(READERS).replace("_", "[_ ]")
_NAMED_LINE = re.compile(rf"\W*(?:(?:export|set|env)\W+)?({_ANY_NAME})\b", re.IGNORECASE)


def _name(written: str) -> str:
    return written.strip().upper().removeprefix("EXPORT ").strip()


def _bare(text: str) -> str:
    """Drop the quotes and the comment around a value, which `docker run --env-file` passes on as part of it."""
    quoted = _QUOTED.fullmatch(text := text.strip())
    return (quoted[1] if quoted else _COMMENT.sub("", text)).strip()


def _from_file() -> dict[str, str]:
    try:
        lines = decoded(ENV_FILE.read_bytes()).splitlines() if os.path.isfile(ENV_FILE) else []  # noqa: PTH113
    except OSError as error:
        raise click.UsageError(f"cannot read {ENV_FILE}: {error.strerror}") from None
    # An empty line from the example must not undo a value that was added above it.
    filled = "\n".join("" if re.fullmatch(r"\s*\w+\s*=(\s+#.*|\s*)", line) else line for line in lines)
    values = {_name(name): text for name, text in dotenv.dotenv_values(stream=io.StringIO(filled)).items()}
    for number, line in enumerate(filled.splitlines(), 1):
        named = None if line.lstrip().startswith("#") else _NAMED_LINE.match(line)
        if named and values.get(name := named[1].upper().replace(" ", "_")) is None:
            raise click.UsageError(f"line {number} of {ENV_FILE} cannot be read; write it as {name}=value")
    return {name: _bare(text) if _QUOTED.fullmatch(text) else text.strip() for name, text in values.items() if text}


def _from_environment() -> dict[str, str]:
    return {_name(name): _bare(text) for name, text in os.environ.items()}


def _given() -> dict[str, str]:
    """Return every value that is not empty. The environment comes before the file."""
    return {name: text for name, text in (*_from_file().items(), *_from_environment().items()) if text}


def _near_misses(names: Iterable[str], where: object) -> list[str]:
    meanings = {other: name for name, others in _OTHER_NAMES.items() for other in others}
    unset = READERS.keys() - _given().keys()
    found = []
    for name in sorted(set(names) - READERS.keys()):
        alike = difflib.get_close_matches(name, READERS, 1, _MIN_LIKENESS)
        if (meant := meanings.get(name.removeprefix("BLACKJACK_")) or next(iter(alike), None)) in unset:
            found.append(f"{where} has {name}, which is ignored; did you mean {meant}?")
    return found


def near_misses_in_file() -> list[str]:
    """Point out each name in `.env` that looks meant for a setting which has no value."""
    return _near_misses(_from_file(), ENV_FILE)


def near_misses_in_environment() -> list[str]:
    """Point out such names in the environment, where they may also belong to another program."""
    return _near_misses(_from_environment(), "the environment")


def litestream_environment() -> dict[str, str]:
    """Return the environment with the store's keys, which may be in `.env`, and without the bot's own settings.

    Some of those are secret, and Litestream would take LOG_LEVEL for its own.
    """
    inherited = {name: text for name, text in os.environ.items() if _name(name) not in READERS}
    return inherited | {name: text for name, text in _given().items() if name.startswith(FOR_LITESTREAM)}


def load_settings() -> Settings:
    given, values, faults = _given(), {}, []
    for name in filter(given.__contains__, READERS):
        try:
            values[name.lower()] = READERS[name](given[name])
        except click.BadParameter as error:
            is_secret = name in SECRETS or "://" in given[name]
            faults.append(f"{name if is_secret else f'{name}={given[name]!r}'}: {error.message}")
    if faults:
        raise click.UsageError(f"wrong setting {'; '.join(faults)}")
    return Settings(**values)
