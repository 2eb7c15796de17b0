"""The breaks that players have taken. One is never changed, and goes only once it has ended."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bot.store import jobs
from bot.store.days import DAY
from bot.store.disk import files
from bot.store.ledger import Account
from bot.store.stored_data import Exempt, StoredTable, purge_by_key
from bot.store.transactions import Txn

MAX_DAYS = 30  # no more than a removed server's data is kept for, or its purge would end a break

_APPLIES = "coalesce(guild_id, ?1) = ?1"

TABLES = (
    StoredTable(
        "breaks",
        {"breaks": "SELECT * FROM breaks WHERE user_id = :user_id AND coalesce(guild_id, :guild_id) = :guild_id"},
        Exempt("Deleting one's data must not lift a break. It is swept away once it has ended."),
        purge_by_key("breaks", "id"),
    ),
)


class Break(NamedTuple):
    user_id: int
    guild_id: int | None  # none for a break in every casino
    at: float
    until: float


def add(tx: Txn, taken: Break) -> None:
    tx.run(f"INSERT INTO breaks ({', '.join(Break._fields)}) VALUES (?, ?, ?, ?)", *taken)


def ends_at(tx: Txn, account: Account) -> float | None:
    """Return when the last of the breaks that hold in this casino ends, or None if the player is on none."""
    sql = f"SELECT max(until) FROM breaks WHERE {_APPLIES} AND user_id = ?2 AND until > ?3"
    until: float | None = tx.row(sql, *account[:2], tx.now)[0]
    return until


def on_a_break_in(tx: Txn, guild_id: int) -> list[int]:
    """List this casino's players who are on a break there."""
    plays_here = "EXISTS (SELECT 1 FROM players WHERE players.guild_id = ?1 AND players.user_id = breaks.user_id)"
    sql = f"SELECT DISTINCT user_id FROM breaks WHERE {_APPLIES} AND until > ?2 AND {plays_here}"
    return [user_id for (user_id,) in tx.rows(sql, guild_id, tx.now)]


def wallets_under(tx: Txn, taken: Break) -> list[Account]:
    """List the player's wallets in the casinos that a break covers."""
    sql = "SELECT guild_id, user_id FROM players WHERE user_id = ?1 AND coalesce(?2, guild_id) = guild_id"
    return [Account(*row) for row in tx.rows(sql, taken.user_id, taken.guild_id)]


def _all(tx: Txn) -> set[Break]:
    return set(map(Break._make, tx.rows(f"SELECT {', '.join(Break._fields)} FROM breaks")))


def missing_from(tx: Txn, databases: Iterable[Path]) -> set[Break]:
    """Return the breaks that those databases have and this one lacks, skipping any that cannot be read."""
    found: set[Break] = set()
    for database in databases:
        with suppress(sqlite3.Error, files.DatabaseProblem), closing(files.read_only(database)) as connection:
            found |= _all(Txn(connection, 0))
    return found - _all(tx)


def sweep_some(tx: Txn) -> bool:
    """Delete some breaks that have ended, and say whether there were any. The date must be confirmed."""
    some = "SELECT id FROM breaks WHERE until <= ? LIMIT ?"
    return bool(tx.run(f"DELETE FROM breaks WHERE id IN ({some})", tx.now, jobs.max_rows()).rowcount)


def faults(tx: Txn) -> Iterator[str]:
    """Report a break of a length that nobody can choose, without saying whose it is."""
    for (break_id,) in tx.rows(
        "SELECT id FROM breaks WHERE round(until - at) NOT BETWEEN ? AND ?", DAY, MAX_DAYS * DAY
    ):
        yield f"break={break_id}: it lasts less than a day, or more than a month"
