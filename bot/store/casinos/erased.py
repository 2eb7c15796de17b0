"""The mark that a deletion leaves, so that deleting one's data is no way to free chips."""

import hashlib
import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store import facts, jobs
from bot.store.casinos.players import MAX_DAILY_LEAD, FreeChips
from bot.store.transactions import Txn


class Erased(NamedTuple):
    """What is kept of a player who deleted their data, under a hash of their id."""

    season: int
    free: FreeChips


def hashed(salt: str | None, guild_id: int | None, user_id: int) -> str:
    return hashlib.sha256(f"{salt}:{guild_id}:{user_id}".encode()).hexdigest()


def mark_of(tx: Txn, guild_id: int, user_id: int) -> str:
    return hashed(facts.read(tx, "salt"), guild_id, user_id)


def find(tx: Txn, guild_id: int, user_id: int) -> Erased | None:
    this = guild_id, mark_of(tx, guild_id, user_id)
    row = tx.row("SELECT season, daily_at, top_up_from, daily_from FROM erased WHERE guild_id = ? AND mark = ?", *this)
    return Erased(row[0], FreeChips(daily_at=row[1], top_up_from=row[2], daily_from=row[3])) if row else None


def among(tx: Txn, guild_id: int, user_ids: Collection[int]) -> list[int]:
    """Return those of these people who have left a mark on this server."""
    salt = facts.read(tx, "salt")
    marks = {hashed(salt, guild_id, user_id): user_id for user_id in user_ids}
    listed = "SELECT mark FROM erased WHERE guild_id = ? AND mark IN (SELECT value FROM json_each(?))"
    return [marks[mark] for (mark,) in tx.rows(listed, guild_id, json.dumps(list(marks)))]


def save(tx: Txn, guild_id: int, user_id: int, kept: Erased | None) -> None:
    """Replace the player's mark, or remove it if `kept` is None."""
    this = guild_id, mark_of(tx, guild_id, user_id)
    tx.run("DELETE FROM erased WHERE guild_id = ? AND mark = ?", *this)
    if kept:
        tx.run(
            "INSERT INTO erased (guild_id, mark, season, daily_at, daily_from, top_up_from, at) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(*this, kept.season, kept.free.daily_at, kept.free.daily_from, kept.free.top_up_from, tx.now),
        )


def spent_marks(tx: Txn, daily_before: float) -> list[tuple[int, str]]:
    """List some marks that no longer bar anything: their season is over, and their free chips are due."""
    return tx.rows(
        "SELECT guild_id, mark FROM erased JOIN guilds USING (guild_id) WHERE erased.season < guilds.season "
        "AND coalesce(daily_at, 0) < ? AND coalesce(daily_from, 0) < ? AND top_up_from < ? LIMIT ?",
        *(daily_before, tx.now - MAX_DAILY_LEAD, tx.now, jobs.max_rows()),
    )


def drop_marks(tx: Txn, marks: list[tuple[int, str]]) -> None:
    older = "season < (SELECT season FROM guilds WHERE guild_id = ?1)"
    tx.connection.executemany(f"DELETE FROM erased WHERE guild_id = ?1 AND mark = ?2 AND {older}", marks)
