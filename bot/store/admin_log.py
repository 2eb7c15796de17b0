"""The log of all that a server's admins do."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.transactions import Txn


class Admin(NamedTuple):
    guild_id: int
    user_id: int
    name: str = ""  # kept in the log, as an admin need not be a player


class Deed(StrEnum):
    GRANT = "grant"
    TAKE = "take"
    SET = "set"
    RULES = "rules"
    ECONOMY = "economy"
    CLOSE = "close"
    SEASON = "season"
    IMPORT = "import"
    EXPORT = "export"
    POOL = "pool"
    CANCEL = "cancel"
    OPEN_SHOP = "open shop"
    CLOSE_SHOP = "close shop"
    LIST_ROLE = "list role"  # this and the next have the role's id for a note
    UNLIST_ROLE = "unlist role"


class LogLine(NamedTuple):
    at: float
    admin_id: int | None
    deed: Deed
    user_id: int | None
    amount: int | None
    channel_id: int | None
    note: str
    admin_name: str


def add(
    tx: Txn,
    admin: Admin,
    deed: Deed,
    note: str = "",
    *,
    user_id: int | None = None,
    amount: int | None = None,
    channel_id: int | None = None,
) -> None:
    tx.run(
        "INSERT INTO admin_log (guild_id, admin_id, admin_name, at, deed, user_id, amount, channel_id, note) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(*admin, tx.now, deed, user_id, amount, channel_id, note),
    )


def read(tx: Txn, guild_id: int, skip: int, most: int) -> list[LogLine]:
    rows = tx.rows(
        f"SELECT {', '.join(LogLine._fields)} FROM admin_log WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        *(guild_id, most, skip),
    )
    return [LogLine(at, admin_id, Deed(deed), *rest) for at, admin_id, deed, *rest in rows]
