"""How much of the disk the database and its backups need, and how fast that grows."""

import os
import shutil
from contextlib import closing
from pathlib import Path

from bot.store.days import DAY
from bot.store.disk import files

SPARE_BYTES = 100_000_000  # for the tables, whatever else is going on
COMPRESSED_SHARE = 0.3  # of the database's size; on the safe side
BYTES_A_ROUND = 1400  # with its ledger entries and indexes
DAYS_MEASURED = 30


def nearest_folder(path: Path) -> Path:
    return next(folder for folder in path.absolute().parents if os.path.exists(folder))  # noqa: PTH110


def free(path: Path) -> int:
    """Return the bytes free on the disk that holds this file, or would hold it."""
    return shutil.disk_usage(nearest_folder(path)).free


def size(path: Path) -> int:
    return path.stat().st_size if os.access(path, os.R_OK) else 0


def for_backups(path: Path, count: int) -> int:
    """Return the bytes that `count` more backups need, with the uncompressed copy on which each is checked."""
    return int(size(path) * (1 + COMPRESSED_SHARE * count)) if count else 0


def free_for_backups(path: Path) -> int:
    """Return the bytes free for the backups folder, which may be on another disk than the database."""
    return free(files.backup_folder(path) / path.name)


def lacking(path: Path, backups_to_come: int) -> str | None:
    """Say how much space is free and how much is needed, or return None if there is enough."""
    for has, needs in ((free(path), 0), (free_for_backups(path), for_backups(path, backups_to_come))):
        if has < SPARE_BYTES + needs:
            return f"{has / 1e6:,.0f} MB free, and {(SPARE_BYTES + needs) / 1e6:,.0f} MB needed"
    return None


def rounds_a_day(path: Path, now: float) -> float:
    """Return the average number of rounds a day over the last 30 days."""
    with closing(files.read_only(path)) as connection:
        sql = "SELECT count(*), min(at) FROM rounds WHERE at > ?"
        count, first = connection.execute(sql, [now - DAYS_MEASURED * DAY]).fetchone()
    return float(count / max(1, (now - first) / DAY)) if count else 0
