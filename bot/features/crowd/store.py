"""A crowd's players, a row each, so that a click reads and writes only its own."""

import json
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from bot.store.ledger import Account, TableRound
from bot.store.stored_data import Exempt, StoredTable
from bot.store.transactions import Txn

REMEMBERED_ROUNDS = 20  # for which someone who sits out keeps their Rebet


class Mark(StrEnum):
    """How a move was made."""

    FREELY = "-"
    FORCED = "f"
    SHORT = "s"  # with too few chips to add a stake


class Member(NamedTuple):
    user_id: int
    next_bet: int = 0
    round: int = 0
    bet: int = 0
    path: str = ""
    marks: str = ""
    is_owed: bool = False


_COLUMNS = ", ".join(Member._fields)


def _members(tx: Txn, condition: str, *values: object) -> list[Member]:
    return list(map(Member._make, tx.rows(f"SELECT {_COLUMNS} FROM crowd_players WHERE {condition}", *values)))


def member(tx: Txn, table_id: int, user_id: int) -> Member:
    return next(iter(_members(tx, "table_id = ? AND user_id = ?", table_id, user_id)), Member(user_id))


def save(tx: Txn, table_id: int, changed: Member) -> None:
    tx.run(
        f"INSERT OR REPLACE INTO crowd_players (table_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        table_id,
        *changed,
    )


def waiting(tx: Txn, table_id: int, most: int = -1) -> list[Member]:
    return _members(tx, "table_id = ? AND next_bet LIMIT ?", table_id, most)


def owed(tx: Txn, table_id: int, most: int = -1) -> list[Member]:
    return _members(tx, "table_id = ? AND is_owed LIMIT ?", table_id, most)


def deal_in(tx: Txn, dealt: TableRound) -> int:
    """Make every waiting bet one of this round, and return how many there are."""
    gone = "table_id = ?1 AND NOT next_bet AND round < ?2 - ?3"
    tx.run(f"DELETE FROM crowd_players WHERE {gone}", *dealt, REMEMBERED_ROUNDS)
    return tx.run(
        "UPDATE crowd_players SET round = ?2, bet = next_bet, next_bet = 0, path = '', marks = '', is_owed = 1 "
        "WHERE table_id = ?1 AND next_bet",
        *dealt,
    ).rowcount


def close_step(tx: Txn, table_id: int, acting: Collection[str], silence: str) -> dict[str, int]:
    """Add that letter for everyone on these paths who has not chosen, and count the paths that the step has made."""
    these = "table_id = ? AND is_owed"
    tx.run(
        f"UPDATE crowd_players SET path = path || ?, marks = marks || ? WHERE {these} "
        "AND path IN (SELECT value FROM json_each(?))",
        *(silence, Mark.FORCED, table_id, json.dumps(list(acting))),
    )
    made = f"SELECT path, count(*) FROM crowd_players WHERE {these} AND length(path) = ? GROUP BY path"
    return dict(tx.rows(made, table_id, len(next(iter(acting))) + 1))


def remove(tx: Txn, table_id: int, user_id: int) -> None:
    tx.run("DELETE FROM crowd_players WHERE table_id = ? AND user_id = ?", table_id, user_id)


def remove_everyone(tx: Txn, table_id: int) -> None:
    tx.run("DELETE FROM crowd_players WHERE table_id = ?", table_id)


def tables_joined(tx: Txn, account: Account) -> list[int]:
    joined = "SELECT table_id FROM crowd_players WHERE user_id = ?"
    rows = tx.rows(f"SELECT id FROM tables WHERE +guild_id = ? AND id IN ({joined})", account.guild_id, account.user_id)
    return [table_id for (table_id,) in rows]


TABLES = (
    StoredTable(
        "crowd_players",
        download={
            "crowds": "SELECT channel_id, crowd_players.* FROM crowd_players JOIN tables ON id = table_id "
            "WHERE +guild_id = :guild_id AND user_id = :user_id"
        },
        deletion=Exempt("Each open table forgets the player before their deletion begins."),
        purge=Exempt("Its rows are deleted with their table, by a foreign key."),
    ),
)
