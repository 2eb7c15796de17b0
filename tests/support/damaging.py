"""Real damage to a real file. Another process does it, as closing a handle here would drop SQLite's locks."""

import sqlite3
import subprocess
from contextlib import closing

PAGE = 4096


def _root(path, name):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
        return connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()[0]


def _write(path, page, content):
    command = ["dd", f"of={path}", f"bs={PAGE}", f"seek={page - 1}", "conv=notrunc"]
    subprocess.run(command, input=content, check=True, capture_output=True)


def overwrite_a_page(path, of="entries"):
    _write(path, _root(path, of), b"\xa5" * PAGE)


def empty_an_index(path):
    """Every page is well formed, and every balance reads 0."""
    empty_leaf = b"\x0a\0\0\0\0" + PAGE.to_bytes(2, "big")
    _write(path, _root(path, "sqlite_autoindex_accounts_1"), empty_leaf.ljust(PAGE, b"\0"))


def forge_a_chip(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("UPDATE accounts SET balance = balance + 100")


def lose_a_stake(path):
    """Balances still equal their entries, so only the audit of the tables can tell."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        assert connection.execute("DELETE FROM stakes").rowcount
