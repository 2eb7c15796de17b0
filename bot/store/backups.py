"""Backups: taken while the bot runs, rotated, and restored."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store import files, upgrades
from bot.store.transactions import Job, commit


def take(path: Path, now: float, kind: str) -> Path:
    target = files.backup_folder(path) / f"{path.stem}-{kind}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}.db"
    files.copy(path, target)
    return target


def dailies(path: Path) -> list[Path]:
    """Oldest first."""
    return sorted(
        each for each in files.backup_folder(path).glob("*.db") if each.name.startswith(f"{path.stem}-daily-")
    )


def take_daily(path: Path, now: float, kept: int) -> Path | None:
    """Today's backup, unless it has been taken. Old ones go only once the new one is whole."""
    if any(f"-daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}" in each.name for each in dailies(path)):
        return None
    taken = take(path, now, "daily")
    for old in dailies(path)[:-kept]:
        old.unlink()
    return taken


def restore(path: Path, backup: Path, now: float, audit_upgraded: upgrades.Audit, prepare: Job) -> Path | None:
    """Put a sound backup in the database's place, and return where the database that was there has gone."""
    if not backup.is_file():
        raise files.DatabaseProblem(f"there is no file {backup}")
    if backup.resolve() == path.resolve():
        raise files.DatabaseProblem(f"{backup} is the database itself, not a backup")
    try:
        with closing(files.read_only(backup)) as source:
            if not (version := upgrades.format_version(source, backup)):
                raise files.DatabaseProblem(f"{backup} is empty")
    except sqlite3.DatabaseError as error:
        raise files.DatabaseProblem(f"{backup} is not a usable backup: {error}") from error
    aside = files.backup_folder(path) / f"{path.stem}-replaced-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S-%f}.db"
    aside.parent.mkdir(parents=True, exist_ok=True)
    with closing(files.claim(path)):
        files.copy(backup, incoming := path.with_name(f"{path.name}.restoring"))
        if fault := upgrades.migrate(incoming, version, audit_upgraded):
            incoming.unlink()
            raise files.DatabaseProblem(f"{backup} is not sound: {fault}")
        with closing(files.connect(incoming)) as connection:
            commit(connection, [prepare], lambda: now)
        # Moved as they are, with the write-ahead log: the old database may be too damaged to copy.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                part.replace(f"{aside}{suffix}")
        incoming.replace(path)
    return aside if aside.exists() else None
