"""Where each server's week is posted, and how far the latest post has got."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.store.casinos import guilds
from bot.store.casinos.admin_log import AdminAction
from bot.store.stored_data import server_table
from bot.store.transactions import Txn

TABLES = (server_table("weekly_posts", "guild_id"),)


class WeeklyPost(NamedTuple):
    guild_id: int
    week: int  # the latest that has been closed
    channel_id: int | None = None
    role_id: int | None = None  # the champion's
    is_waiting: bool = False  # that week is still to be posted
    tried_at: float | None = None  # when a request was made that may have posted it
    told: frozenset[AdminAction] = frozenset()  # the troubles that the log has told of since that week closed


def _read(tx: Txn, condition: str, *values: object) -> list[WeeklyPost]:
    rows = tx.rows(f"SELECT {', '.join(WeeklyPost._fields)} FROM weekly_posts WHERE {condition}", *values)
    return [WeeklyPost._make((*row, frozenset(map(AdminAction, filter(None, told.split(",")))))) for *row, told in rows]


def of(tx: Txn, guild_id: int) -> WeeklyPost | None:
    return next(iter(_read(tx, "guild_id = ?", guild_id)), None)


def in_use(tx: Txn) -> list[WeeklyPost]:
    return _read(tx, "channel_id OR role_id")


def has_channel(tx: Txn, guild_id: int) -> bool:
    return bool(tx.number("SELECT channel_id FROM weekly_posts WHERE guild_id = ?", guild_id))


def save(tx: Txn, post: WeeklyPost) -> None:
    guilds.ensure(tx, post.guild_id)
    sql = f"REPLACE INTO weekly_posts ({', '.join(WeeklyPost._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    tx.run(sql, *post[:-1], ",".join(sorted(post.told)))


def faults(tx: Txn) -> Iterator[str]:
    for (guild_id,) in tx.rows("SELECT guild_id FROM weekly_posts WHERE is_waiting AND channel_id IS NULL"):
        yield f"server={guild_id}: its week waits to be posted, and has no channel"
