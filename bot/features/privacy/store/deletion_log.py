"""Remembers each request for deletion, as a salted hash, so that restoring an older database does not undo it.

A copy is kept among the backups, since the database that a restore replaces may be lost or damaged.
"""

import json
import logging
import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bot.features import imports
from bot.features.privacy.store import deletion
from bot.store import facts
from bot.store.casinos import erased
from bot.store.disk import files
from bot.store.transactions import Txn

log = logging.getLogger(__name__)

_EVERYONE_NAMED = """
    SELECT guild_id, user_id FROM players UNION SELECT guild_id, owner_id FROM tables
    UNION SELECT guild_id, user_id FROM admin_log UNION SELECT guild_id, other_id FROM admin_log"""


class Request(NamedTuple):
    salt: str
    mark: str
    at: float  # only tells one request from another, and is never compared with a clock


def ask_and_record(tx: Txn, user_id: int, guild_id: int | None) -> None:
    """Mark the player for deletion on one server, or on all, and remember that they asked."""
    salt = facts.read(tx, "salt") or ""
    _add(tx, [Request(salt, erased.hashed(salt, guild_id, user_id), tx.now)])
    deletion.ask_for_erasure(tx, user_id, guild_id)


def _add(tx: Txn, requests: Collection[Request]) -> None:
    tx.connection.executemany("INSERT OR IGNORE INTO deletions (salt, mark, at) VALUES (?, ?, ?)", requests)


def _recorded(tx: Txn) -> set[Request]:
    return {Request(*row) for row in tx.rows("SELECT salt, mark, at FROM deletions")}


def _copy_of(database: Path) -> Path:
    return files.backup_folder(database) / f"{database.stem}-deletions.jsonl"


def in_copy(database: Path) -> set[Request]:
    requests = set()
    with suppress(FileNotFoundError):
        for line in _copy_of(database).read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # a line that a crash cut short
                requests.add(Request(*json.loads(line)))
    return requests


def in_database(database: Path) -> set[Request]:
    """Return the requests in a database, or none if it is missing, damaged, or from before they were kept."""
    with suppress(sqlite3.Error, files.DatabaseProblem), closing(files.read_only(database)) as connection:
        return _recorded(Txn(connection, 0))
    return set()


def update_copy(tx: Txn, database: Path) -> None:
    """Add to the copy whatever it lacks. A full disk must not stop a deletion, so it leaves that to the next call."""
    try:
        if (recorded := _recorded(tx)) and (missing := recorded - in_copy(database)):
            _append(database, missing)
    except OSError as error:
        log.warning("the list of deletions among the backups is not up to date: %s", error)


def _append(database: Path, missing: set[Request]) -> None:
    (copy := _copy_of(database)).parent.mkdir(exist_ok=True)
    copy.touch(mode=0o600)
    with copy.open("a", encoding="utf-8") as file:
        file.writelines(f"\n{json.dumps(request)}" for request in sorted(missing))
    files.sync(copy)


def catch_up(tx: Txn, requests: set[Request]) -> list[tuple[int, int]]:
    """Record the requests that this database has not heard of, and return each player and server that they name."""
    _add(tx, new := requests - _recorded(tx))
    salts, marks = {request.salt for request in new}, {request.mark for request in new}
    named = dict.fromkeys(tx.rows(_EVERYONE_NAMED) + imports.everyone_listed(tx) if new else ())
    return [
        (user_id, guild_id)
        for guild_id, user_id in named
        if any(erased.hashed(salt, where, user_id) in marks for salt in salts for where in (guild_id, None))
    ]
