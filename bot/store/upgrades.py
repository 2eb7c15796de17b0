"""Brings a database up to this release's format. Every step is in one transaction, so a kill leaves the old file."""

import importlib
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.store.disk import backup_names, damage, files, scratch
from bot.store.disk.files import DatabaseProblem
from bot.store.transactions import Txn

log = logging.getLogger(__name__)

APPLICATION_ID = 0x424A3231  # "BJ21"

Audit = Callable[[Txn], Iterator[str]]
Migration = Callable[[sqlite3.Connection], None]


def run_script(connection: sqlite3.Connection, script: str) -> None:
    """Run a script of SQL. Unlike `executescript`, this stays inside the open transaction."""
    statement = ""
    for part in script.split(";"):
        if sqlite3.complete_statement(statement := f"{statement}{part};"):
            connection.execute(statement)
            statement = ""


def _migration(name: str) -> Migration:
    """Load a migration: a file of SQL, or a module with a function `migrate`, which is imported only if needed."""
    if name.endswith(".sql"):
        return partial(run_script, script=(_FOLDER / name).read_text("utf-8"))
    return lambda connection: importlib.import_module(f"{__package__}.migrations.{name[:-3]}").migrate(connection)


_FOLDER = Path(__file__).with_name("migrations")
MIGRATIONS = [_migration(name) for name in sorted(each.name for each in _FOLDER.iterdir()) if name[0].isdigit()]


def format_version(connection: sqlite3.Connection, path: Path) -> int:
    """Return the number of migrations that the file has had, if this release can open it."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    is_ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not is_ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DatabaseProblem(f"{path} is another program's database; check DATABASE_PATH")
    if version > len(MIGRATIONS):
        raise DatabaseProblem(
            f"{path} is from a newer release (format {version}; this one reads up to {len(MIGRATIONS)}). "
            "Upgrade the bot, or restore a backup"
        )
    return version


def migrate(path: Path, version: int, audit: Audit) -> str | None:
    """Run the migrations after `version`. If the result fails the audit, undo them and return the first fault."""
    with closing(files.connect(path)) as connection:
        # With foreign keys on, rebuilding a table would delete everything that refers to it. The audit checks them.
        connection.executescript("PRAGMA foreign_keys = OFF; PRAGMA temp_store = FILE; BEGIN;")
        for step in MIGRATIONS[version:]:
            step(connection)
        if fault := next(audit(Txn(connection, time.time())), None):
            return fault
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute("COMMIT")
    return None


def is_blank(path: Path) -> bool:
    """Return whether a database is still to be made. A lost one is an error, so that none takes its place."""
    # Opening an empty file would delete the write-ahead log beside it.
    if path.is_file() and path.stat().st_size:
        try:
            with closing(files.read_only(path)) as connection:
                if connection.execute("SELECT 1 FROM sqlite_master").fetchone() or format_version(connection, path):
                    return False
        except sqlite3.DatabaseError:
            return False  # whoever opens it next says what is wrong
    backup_names.refuse_if_lost(path)
    return True


def _upgrade(path: Path, version: int, audit: Audit) -> str | None:
    """Copy the database and migrate it.

    The copy stays uncompressed, for the earlier release to restore, and is kept only if the upgrade passes the audit.
    """
    backup = backup_names.named(path, "format", version)
    with scratch.folder(backup.parent) as folder:

        def audit_then_keep(tx: Txn) -> Iterator[str]:
            yield from audit(tx)
            files.place(copy, backup)

        log.info("upgrading the database from format %d, which can take minutes; a copy goes to %s", version, backup)
        files.copy_pages(path, copy := folder / "copy.db")
        return migrate(path, version, audit_then_keep)


def bring_up_to_date(path: Path, audit: Audit) -> None:
    """Upgrade the database to this release's format, or create it if there is none."""
    if is_blank(path) and not path.exists():
        path.touch(mode=0o600)  # it holds the seeds of shoes in play
    try:
        with closing(sqlite3.connect(path)) as connection:
            version = format_version(connection, path)
            connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        if version == len(MIGRATIONS):
            return
        fault = _upgrade(path, version, audit) if version else migrate(path, version, audit)
    except sqlite3.DatabaseError as error:
        if not files.is_damage(error):
            raise
        raise DatabaseProblem(damage.advice(path, str(error))) from error
    if fault:
        raise DatabaseProblem(
            f"{path} was not upgraded, and is as it was, because it fails the audit: {fault}. "
            "Restore a backup, or go back to the earlier release"
        )
