"""The database as a file: one process at a time, opened safely, and copied whole."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.disk import scratch
from bot.store.disk.stopping import NEVER, Stop

# A long write is synced as it goes. One sync at its end would keep the disk from the tables, and could not be stopped.
SYNC_EVERY_BYTES = 1 << 23
_SMALL_CACHE = "PRAGMA cache_size = -500"  # kB; the system keeps the rest of the file at hand


class DatabaseProblem(Exception):
    """Something that the owner must put right. The message says what."""


def claim(path: Path) -> sqlite3.Connection:
    """Keep other processes off the database until the result is closed, or this process dies."""
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise DatabaseProblem(f"another blackjack-bot is using {path}; stop it first") from None
        raise
    return lock


def read_only(path: Path, kind: type[sqlite3.Connection] = sqlite3.Connection) -> sqlite3.Connection:
    """Open a read-only connection, which is safe while the bot runs."""
    if not path.is_file():
        raise DatabaseProblem(f"there is no database at {path}; check DATABASE_PATH")
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None, factory=kind)
    with suppress(sqlite3.DatabaseError):  # whoever reads a damaged file will be told so
        connection.execute(_SMALL_CACHE)
    return connection


def primary_code(error: BaseException | None) -> int:
    """SQLite's result code for an error, less its detail; 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def log_bytes(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.with_name(f"{path.name}-wal").stat().st_size
    return 0


def clear_log(connection: sqlite3.Connection) -> bool:
    """Empty the write-ahead log. Return False if a reader is in the way, as waiting would hold up every table."""
    (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {patience}")


def set_checkpoints(connection: sqlite3.Connection, are_on: bool) -> None:
    """Choose whether this connection's commits copy the write-ahead log into the file."""
    pages = 500 if are_on else 0  # few, as every table waits for a checkpoint
    connection.execute(f"PRAGMA wal_autocheckpoint = {pages}").fetchall()


def backup_folder(path: Path) -> Path:
    return path.parent / "backups"


def sync(path: Path) -> None:
    """Flush a folder or a file to the disk. Nobody else may be using the file: this drops SQLite's locks on it."""
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def place(whole: Path, target: Path) -> None:
    """Give a finished file its name, so that a power cut leaves all of it or none."""
    sync(whole)
    whole.replace(target)
    sync(target.parent)


def place_new(whole: Path, target: Path) -> bool:
    """Give a finished file its name, as `place` does, but return False if the name is taken."""
    sync(whole)
    try:
        target.hardlink_to(whole)
    except OSError:  # it is taken, or this file system has no links
        if os.path.lexists(target):
            return False
        whole.replace(target)
    sync(target.parent)
    return True


def copy_pages(path: Path, target: Path, stop: Stop = NEVER) -> None:
    """Copy a database as it stands at one instant, damage and all, into a scratch folder."""

    def after_a_step(*_: int) -> None:
        stop.check()
        sync(target)

    target.touch(mode=0o600)
    with closing(read_only(path)) as source, closing(sqlite3.connect(target)) as copied:
        copied.execute(_SMALL_CACHE)
        source.execute("BEGIN")
        source.execute("PRAGMA schema_version")  # holds the instant, or each of the bot's commits would start it again
        (page_bytes,) = source.execute("PRAGMA page_size").fetchone()
        source.backup(copied, pages=SYNC_EVERY_BYTES // page_bytes, progress=after_a_step)
        copied.execute("PRAGMA journal_mode = DELETE")  # so that a backup is one file


def copy(path: Path, target: Path) -> None:
    """Make an unchecked copy of a database, which appears whole or not at all."""
    with scratch.folder(target.parent) as folder:
        copy_pages(path, whole := folder / "copy.db")
        place(whole, target)


def connect(path: Path, kind: type[sqlite3.Connection] = sqlite3.Connection) -> sqlite3.Connection:
    """Open a writing connection, whose commits are durable."""
    connection = sqlite3.connect(path, isolation_level=None, factory=kind)
    try:
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        connection.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;")
        connection.execute(_SMALL_CACHE)
        set_checkpoints(connection, are_on=True)
    except BaseException:
        connection.close()
        raise
    return connection
