"""Backups: taken while the bot runs, checked before they count, rotated, and restored."""

import itertools
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store.disk import backup_names, checks, compression, damage, files, scratch
from bot.store.disk.files import DatabaseProblem
from bot.store.disk.stopping import NEVER, Stop
from bot.store.transactions import Job, commit
from bot.store.upgrades import Audit


class Unsound(DatabaseProblem):
    """No backup was kept, because the database itself fails the audit."""

    def __init__(self, path: Path, verdict: checks.Verdict) -> None:
        super().__init__(f"no backup was kept, because {path} fails the audit: {verdict.faults[0]}")
        self.verdict = verdict


def _checked_copy(path: Path, copy: Path, audit: Audit, stop: Stop) -> None:
    try:
        files.copy_pages(path, copy, stop)
    except sqlite3.DatabaseError as error:
        if not files.is_damage(error):
            raise
        fault = str(error)
    else:
        if not (faults := checks.examine(copy, audit, copy.parent, stop, name=path).faults):
            return
        fault = faults[0]
    # The fault may be that of the disk which took the copy, and that must not stop any table.
    if (verdict := checks.examine(path, audit, copy.parent, stop)).faults:
        raise Unsound(path, verdict)
    raise DatabaseProblem(f"no backup was kept: {path} is sound, but its copy was not ({fault}); check the disk")


def _write(path: Path, target: Path, others: Iterable[Path], audit: Audit, stop: Stop) -> Path:
    """Write a checked backup under the first of these names that is free once the backup is whole."""
    with scratch.folder(target.parent) as folder:
        _checked_copy(path, whole := folder / "copy.db", audit, stop)
        if target.suffix == compression.SUFFIX:
            compression.compress(whole, whole := folder / "copy.db.gz", stop)
        for name in itertools.chain([target], others):
            if files.place_new(whole, name):
                return name
    raise DatabaseProblem(f"{target} exists already; name a new file")


def write(path: Path, target: Path, audit: Audit, stop: Stop = NEVER) -> Path:
    """Write a checked backup, which appears whole or not at all. It is compressed if its name ends in .gz."""
    return _write(path, target, (), audit, stop)


def take(path: Path, now: float, kind: str, audit: Audit, stop: Stop = NEVER) -> Path:
    """Write a checked and compressed backup in the backups folder."""
    stamp = backup_names.stamp(now)
    marks = itertools.chain([stamp], (f"{stamp}-{number}" for number in itertools.count(2)))
    names = (Path(f"{backup_names.named(path, kind, mark)}{compression.SUFFIX}") for mark in marks)
    return _write(path, next(names), names, audit, stop)


def take_daily(path: Path, now: float, kept: int, audit: Audit, stop: Stop = NEVER) -> Path | None:
    """Take today's backup, unless it exists. Old ones are deleted only once the new one is checked and on the disk."""
    if backup_names.has_todays(path, now):
        return None
    taken = take(path, now, "daily", audit, stop)
    others = [each for each in reversed(backup_names.dailies(path)) if each != taken]  # the clock may have gone back
    for old in others[kept - 1 :]:
        old.unlink()
    return taken


def sweep(path: Path) -> None:
    """Delete the scratch folders that killed backups and restores have left."""
    for parent in (path.parent, files.backup_folder(path)):
        scratch.sweep(parent)


def restore(path: Path, backup: Path, now: float, audit: Audit, prepare: Job) -> Path | None:
    """Put a sound backup in the database's place, and return where the database that was there has gone."""
    if backup.resolve() == path.resolve():
        raise DatabaseProblem(f"{backup} is the database itself, not a backup")
    aside = backup_names.named(path, "replaced", f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S-%f}")
    with scratch.folder(path.parent) as folder, closing(files.claim(path)):
        checks.unpack(backup, incoming := folder / "incoming.db")
        if faults := checks.upgrade_and_examine(incoming, backup, audit).faults:
            raise DatabaseProblem(f"{backup} is not sound: {faults[0]}")
        with closing(files.connect(incoming)) as connection:
            commit(connection, [prepare], lambda: now)
        aside.parent.mkdir(exist_ok=True)
        # Moved as they are, with the write-ahead log: the old database may be too damaged to copy.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                shutil.move(part, f"{aside}{suffix}")
        files.place(incoming, path)
        damage.forget(path)
    return aside if aside.exists() else None
