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
    """On the disk that has this file, or would."""
    return shutil.disk_usage(nearest_folder(path)).free


def size(path: Path) -> int:
    return path.stat().st_size if os.access(path, os.R_OK) else 0


def for_backups(path: Path, count: int) -> int:
    """Room for so many more, and for the plain copy on which each is checked."""
    return int(size(path) * (1 + COMPRESSED_SHARE * count)) if count else 0


def free_for_backups(path: Path) -> int:
    """Their folder may be on another disk."""
    return free(files.backup_folder(path) / path.name)


def lacking(path: Path, backups_to_come: int) -> str | None:
    """What is free and what is needed, if that is more."""
    for has, needs in ((free(path), 0), (free_for_backups(path), for_backups(path, backups_to_come))):
        if has < SPARE_BYTES + needs:
            return f"{has / 1e6:,.0f} MB free, and {(SPARE_BYTES + needs) / 1e6:,.0f} MB needed"
    return None


def rounds_a_day(path: Path, now: float) -> float:
    """Of late."""
    with closing(files.read_only(path)) as connection:
        sql = "SELECT count(*), min(at) FROM rounds WHERE at > ?"
        count, first = connection.execute(sql, [now - DAYS_MEASURED * DAY]).fetchone()
    return float(count / max(1, (now - first) / DAY)) if count else 0
