"""Opening the database file: one process at a time, and in this release's format."""

import logging
import sqlite3
from contextlib import closing
from importlib import resources
from pathlib import Path

log = logging.getLogger(__name__)

APPLICATION_ID = 0x424A3231  # "BJ21"
MIGRATIONS = [
    script.read_text("utf-8")
    for script in sorted((resources.files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
]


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


def read_only(path: Path) -> sqlite3.Connection:
    """A second connection, which is safe while the bot runs."""
    if not path.is_file():
        raise DatabaseProblem(f"there is no database at {path}; check DATABASE_PATH")
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def format_version(connection: sqlite3.Connection, path: Path) -> int:
    """The number of migrations that the file has had, if this release can open it."""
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


def connect(path: Path) -> sqlite3.Connection:
    """The writing connection, with the file brought up to date."""
    if not path.exists():
        path.touch(mode=0o600)  # it holds the seeds of shoes in play
    connection = sqlite3.connect(path, isolation_level=None)
    try:
        version = format_version(connection, path)
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        connection.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;")
        if 0 < version < len(MIGRATIONS):
            copy(path, backup := backup_folder(path) / f"{path.stem}-format-{version}.db")
            log.info("upgrading the database from format %d; the old one is kept as %s", version, backup)
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            connection.executescript(f"BEGIN;\n{script}\n{marks} COMMIT;")
    except BaseException:
        connection.close()
        raise
    return connection
