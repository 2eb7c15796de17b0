"""Keeps a note beside a damaged database, so that the damage is remembered after a restart, and gives advice."""

import logging
from contextlib import suppress
from pathlib import Path

from bot.store.disk import backup_names, files

log = logging.getLogger(__name__)


def _note(path: Path) -> Path:
    return path.with_name(f"{path.name}.damaged")


def _told(path: Path) -> Path:
    return path.with_name(f"{path.name}.damaged-told")  # an empty file can be made on a full disk


def record(path: Path, fault: str) -> None:
    try:
        _note(path).write_text(f"{fault}\n", "utf-8")
        files.sync(path.parent)
    except OSError as error:
        log.warning("the damage could not be noted in %s: %s", _note(path), error)


def recorded(path: Path) -> str | None:
    try:
        return _note(path).read_text("utf-8", "replace").strip() or "found earlier"
    except FileNotFoundError:
        return None


def record_owner_told(path: Path) -> None:
    with suppress(OSError):
        _told(path).touch()


def owner_is_to_be_told(path: Path) -> bool:
    """Say whether the owner has yet to hear of the damage.

    Where no note can be kept this is false, or every start of a restart loop would tell them.
    """
    return _note(path).exists() and not _told(path).exists()


def forget(path: Path) -> None:
    for each in filter(Path.exists, (_told(path), _note(path))):
        each.unlink(missing_ok=True)


def advice(path: Path, fault: str) -> str:
    """Say in one line what is wrong and what to do, for the log, the owner's DM and the command line."""
    try:
        backup = backup_names.newest(path)
    except OSError:
        backup = None
    remedy = (
        f"run: blackjack-bot restore {backup}"
        if backup
        else f"restore a backup from elsewhere, as {files.backup_folder(path)} has none: blackjack-bot restore FILE"
    )
    return f"{path} is damaged ({fault}), so nobody can play. Stop the bot, check its disk, and {remedy}"
