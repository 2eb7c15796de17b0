"""A database to fill or to take steps in directly, with no bot."""

import sqlite3
from pathlib import Path

from bot.cli.additions import STORED
from bot.store import upgrades
from bot.store.disk import files


def connect(path: Path) -> sqlite3.Connection:
    upgrades.bring_up_to_date(path, STORED.faults)
    return files.connect(path)
