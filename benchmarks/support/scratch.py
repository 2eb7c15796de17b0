"""A database to fill or to take steps in directly, with no bot."""

import sqlite3
from pathlib import Path

from bot.store import upgrades
from bot.store.disk import files
from bot.tables import audit


def connect(path: Path) -> sqlite3.Connection:
    upgrades.bring_up_to_date(path, audit.faults)
    return files.connect(path)
