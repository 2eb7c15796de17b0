"""A player's own data: a copy of it, and its deletion."""

import json
from typing import Any

from bot.store import ledger
from bot.store.database import Database
from bot.store.ledger import ACCOUNT_ID, Account
from bot.store.players import THIS_PLAYER, FreeChips, erasure_mark
from bot.store.transactions import Txn

PART = 500  # rows of one kind that a copy takes at a time, so that tables never wait long

_OF_A_PLAYER = ("players", "stats", "habits", "standings", "plays")


def _named(tx: Txn, sql: str, *values: object) -> list[dict[str, Any]]:
    cursor = tx.run(sql, *values)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def _summary(tx: Txn, account: Account) -> dict[str, list[dict[str, Any]]]:
    """Everything stored about a player on a server, but for the long lists that `_listed` gives."""
    data = {
        table: _named(tx, f"SELECT * FROM {table} WHERE {THIS_PLAYER}", *account[:2])
        for table in ("accounts", "players", "stats", "habits", "standings")
    }
    data["stakes"] = _named(tx, f"SELECT table_id, round, amount FROM stakes WHERE account_id = {ACCOUNT_ID}", *account)
    data["phrases"] = _named(
        tx,
        "SELECT channel_id, json_extract(state, ?2) AS phrase FROM tables "
        "WHERE guild_id = ?1 AND CASE WHEN json_valid(state) THEN phrase NOT NULL END",
        *(account.guild_id, f'$.phrases."{account.user_id}"'),
    )
    data["admin_log"] = _named(
        tx,
        "SELECT at, deed, amount, note, CASE admin_id WHEN ?2 THEN admin_name END AS admin_name FROM admin_log "
        "WHERE guild_id = ?1 AND ?2 IN (user_id, admin_id)",
        *account[:2],
    )
    return data


def _listed(tx: Txn, account: Account, kind: str, after: int) -> list[dict[str, Any]]:
    """The next part of a player's `bets`, other `movements` or `rounds`, by rising id."""
    if kind == "rounds":
        return _named(
            tx,
            "SELECT id, channel_id, number, at, seat, balance, record FROM plays AS p JOIN rounds ON id = round_id "
            f"WHERE p.{THIS_PLAYER} AND round_id > ? ORDER BY round_id LIMIT {PART}",
            *(*account[:2], after),
        )
    return _named(
        tx,
        f"SELECT id, amount, reason, at, other_id, note FROM entries WHERE account_id = {ACCOUNT_ID} "
        f"AND in_play = ? AND id > ? ORDER BY id LIMIT {PART}",
        *(*account, kind == "bets", after),
    )


async def copy(database: Database, account: Account) -> dict[str, list[dict[str, Any]]]:
    data = await database.run(_summary, account)
    for kind in ("movements", "bets", "rounds"):
        rows = data[kind] = []
        while part := await database.run(_listed, account, kind, rows[-1]["id"] if rows else 0):
            rows += [row | {"record": json.loads(row["record"])} if "record" in row else row for row in part]
    return data


def ask_for_erasure(tx: Txn, user_id: int, guild_id: int | None) -> None:
    """On one server, or on all. From now on the player can place no bet there."""
    tx.run("UPDATE players SET erasing = 1 WHERE user_id = ?1 AND coalesce(?2, guild_id) = guild_id", user_id, guild_id)
    _forget_outside_play(tx, user_id, guild_id)


def _forget_outside_play(tx: Txn, user_id: int, guild_id: int | None) -> None:
    """An admin in the log, or someone listed in a previewed file, may never have been a player."""
    there = "coalesce(?2, guild_id) = guild_id"
    tx.run(f"UPDATE admin_log SET admin_id = NULL, admin_name = '' WHERE admin_id = ?1 AND {there}", user_id, guild_id)
    listing = "EXISTS (SELECT 1 FROM import_rows WHERE import_id = id AND user_id = ?1)"
    tx.run(f"DELETE FROM imports WHERE {listing} AND {there}", user_id, guild_id)


def awaiting_erasure(tx: Txn) -> list[Account]:
    return [Account(*row) for row in tx.rows("SELECT guild_id, user_id FROM players WHERE erasing")]


def erase(tx: Txn, account: Account, kept: FreeChips) -> None:
    guild_id, user_id, _ = account
    tx.run(
        "INSERT OR REPLACE INTO erased (guild_id, mark, daily_at, top_up_from) VALUES (?, ?, ?, ?)",
        *(guild_id, erasure_mark(tx, guild_id, user_id), kept.daily_at, kept.top_up_from),
    )
    ledger.close_account(tx, account)
    for table in _OF_A_PLAYER:
        tx.run(f"DELETE FROM {table} WHERE {THIS_PLAYER}", guild_id, user_id)
    tx.run(
        "UPDATE entries SET other_id = NULL WHERE other_id = ?2 "
        "AND (SELECT guild_id FROM accounts WHERE id = account_id) = ?1",
        *(guild_id, user_id),
    )
    tx.run(f"UPDATE admin_log SET user_id = NULL, note = '' WHERE {THIS_PLAYER}", guild_id, user_id)
    _forget_outside_play(tx, user_id, guild_id)
