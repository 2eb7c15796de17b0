"""The database as a file: one process at a time, opened safely, and copied whole."""

import sqlite3
from contextlib import closing
from pathlib import Path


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
    """A second connection, which is safe while the bot runs."""
    if not path.is_file():
        raise DatabaseProblem(f"there is no database at {path}; check DATABASE_PATH")
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None, factory=kind)


def primary_code(error: BaseException | None) -> int:
    """SQLite's result code for an error, less its detail; 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def clear_log(connection: sqlite3.Connection) -> bool:
    """False if a reader is in the way. Waiting for it would hold up every table."""
    (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {patience}")


def backup_folder(path: Path) -> Path:
    return path.parent / "backups"


def copy(path: Path, target: Path) -> None:
    """Copy a database as it stands at one instant. The target appears whole or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(read_only(path)) as source, closing(sqlite3.connect(partial)) as copied:
            source.backup(copied)
            copied.execute("PRAGMA journal_mode = DELETE")  # so that a backup is one file
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def connect(path: Path, kind: type[sqlite3.Connection] = sqlite3.Connection) -> sqlite3.Connection:
    """A writing connection."""
    connection = sqlite3.connect(path, isolation_level=None, factory=kind)
    try:
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        connection.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;")
    except BaseException:
        connection.close()
        raise
    return connection
