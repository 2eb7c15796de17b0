"""The one judge of whether a file is sound. `audit`, `backup` and `restore` all ask it, so they cannot disagree."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from bot.store import audit, upgrades
from bot.store.audit import Damage
from bot.store.disk import compression, files, scratch
from bot.store.disk.stopping import NEVER, Stop
from bot.store.transactions import Txn

MAX_FAULTS_KEPT = 50  # the rest are only counted


class Verdict(NamedTuple):
    faults: list[str]  # the first few
    found: int = 0
    holding: str = ""  # how much was checked, in words

    @property
    def damage(self) -> str | None:
        """What is wrong with the file itself, as against the sums in it."""
        return next((fault.detail for fault in self.faults if isinstance(fault, Damage)), None)


@contextmanager
def _snapshot(file: Path, stop: Stop) -> Iterator[sqlite3.Connection]:
    with closing(files.read_only(file)) as connection, stop.watching(connection):
        connection.execute("BEGIN")
        yield connection


def _audited(connection: sqlite3.Connection, full_audit: upgrades.Audit) -> Verdict:
    faults: list[str] = []
    found = 0
    for found, fault in enumerate(full_audit(Txn(connection, time.time())), 1):
        if isinstance(fault, Damage):  # nothing else that the file says can be believed
            return Verdict([fault], 1)
        if found <= MAX_FAULTS_KEPT:
            faults.append(fault)
    accounts, entries, stakes = audit.totals(connection)
    return Verdict(faults, found, f"{accounts:,} accounts, {entries:,} entries, {stakes:,} stakes")


def _judge(file: Path, name: Path, full_audit: upgrades.Audit, stop: Stop) -> Verdict | int:
    """Judge the file. If it is undamaged but in an older format, which the audit cannot read, return that format."""
    try:
        with _snapshot(file, stop) as connection:
            version = upgrades.format_version(connection, name)
            if version == len(upgrades.MIGRATIONS):
                return _audited(connection, full_audit)
            fault = audit.damage(connection) if version else Damage("it is empty")
            return Verdict([fault], 1) if fault else version
    except sqlite3.DatabaseError as error:
        if not files.is_damage(error):
            raise
        return Verdict([Damage(str(error))], 1)


def damage_in(file: Path, stop: Stop = NEVER) -> str | None:
    """Check only the file's pages and indexes, and return the first damage found."""
    try:
        with _snapshot(file, stop) as connection:
            return fault.detail if (fault := audit.damage(connection)) else None
    except sqlite3.DatabaseError as error:
        if not files.is_damage(error):
            raise
        return str(error)


def examine(
    file: Path, full_audit: upgrades.Audit, room: Path, stop: Stop = NEVER, name: Path | None = None
) -> Verdict:
    """Audit an uncompressed database, which may be in use. An older format is judged on a copy made in `room`."""
    if isinstance(verdict := _judge(file, name or file, full_audit, stop), Verdict):
        return verdict
    with scratch.folder(room) as folder:
        files.copy_pages(file, copy := folder / "copy.db", stop)
        return upgrade_and_examine(copy, name or file, full_audit)


def upgrade_and_examine(copy: Path, name: Path, full_audit: upgrades.Audit) -> Verdict:
    """Upgrade a scratch copy to this release's format, and audit it."""
    while not isinstance(verdict := _judge(copy, name, full_audit, NEVER), Verdict):
        upgrades.migrate(copy, verdict, lambda tx: iter(()))
    return verdict


def unpack(backup: Path, copy: Path) -> None:
    """Make an uncompressed copy of a backup, whether it is compressed or not."""
    if not backup.is_file():
        raise files.DatabaseProblem(f"there is no file {backup}")
    if compression.is_compressed(backup):
        compression.expand(backup, copy)
        return
    try:
        files.copy_pages(backup, copy)
    except sqlite3.DatabaseError as error:
        if not files.is_damage(error):
            raise
        raise files.DatabaseProblem(f"{backup} is not sound: {Damage(str(error))}") from error


def examine_any(file: Path, full_audit: upgrades.Audit, room: Path) -> Verdict:
    """Audit a database or a backup, whether it is compressed or not."""
    if not (file.is_file() and compression.is_compressed(file)):
        return examine(file, full_audit, room)
    with scratch.folder(room) as folder:
        unpack(file, copy := folder / "copy.db")
        return upgrade_and_examine(copy, file, full_audit)
