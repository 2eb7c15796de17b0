"""The log of all that a server's admins and moderators do."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.casinos.economy import economy_of
from bot.store.transactions import Txn


class Admin(NamedTuple):
    guild_id: int
    user_id: int
    name: str = ""  # kept in the log, as an admin need not be a player


class AdminAction(StrEnum):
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
    BAN = "ban"  # the amount is its length in seconds
    UNBAN = "unban"
    TAKE_BACK = "take back"  # a gift, from its receiver; the other is its giver
    STRIP_TITLE = "strip title"
    REMOVE = "remove"
    MONTHLY = "monthly"  # the channel is where seasons are announced, or none for turning them off
    OPEN_SHOP = "open shop"
    CLOSE_SHOP = "close shop"
    PRICE_SHOP = "price shop"  # the amount is the lowest price, or 0 to follow the economy
    LIST_ROLE = "list role"  # this and the next have the role's id for a note, then any days that it is sold for
    UNLIST_ROLE = "unlist role"
    DELETED = "deleted"  # by nobody known; the note is the setting whose role or channel is gone
    WEEK_CHANNEL = "week channel"  # the channel is where the week is posted, or none
    CHAMPIONS_ROLE = "champions role"  # the note is the role's id, or empty
    WEEK_NOT_POSTED = "week not posted"  # this and the next are troubles of the bot's own, and have no admin
    ROLE_NOT_MOVED = "role not moved"


class LogLine(NamedTuple):
    at: float
    admin_id: int | None
    deed: AdminAction  # the fields are named as the columns are
    user_id: int | None
    amount: int | None
    channel_id: int | None
    note: str
    admin_name: str
    other_id: int | None
    id: int


def add(
    tx: Txn,
    admin: Admin,
    action: AdminAction,
    note: str = "",
    *,
    user_id: int | None = None,
    amount: int | None = None,
    channel_id: int | None = None,
    other_id: int | None = None,
) -> None:
    tx.run(
        "INSERT INTO admin_log (guild_id, admin_id, admin_name, at, deed, user_id, amount, channel_id, note, other_id, "
        "is_to_be_posted) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(*admin, tx.now, action, user_id, amount, channel_id, note, other_id),
        bool(economy_of(tx, admin.guild_id).log_channel),
    )


def _lines(tx: Txn, rest: str, *values: object) -> list[LogLine]:
    rows = tx.rows(f"SELECT {', '.join(LogLine._fields)} FROM admin_log {rest}", *values)
    return [LogLine(at, admin_id, AdminAction(deed), *rest) for at, admin_id, deed, *rest in rows]


def read(tx: Txn, guild_id: int, skip: int, limit: int) -> list[LogLine]:
    return _lines(tx, "WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", guild_id, limit, skip)


def servers_to_post(tx: Txn) -> list[int]:
    return [guild_id for (guild_id,) in tx.rows("SELECT DISTINCT guild_id FROM admin_log WHERE is_to_be_posted")]


def to_post(tx: Txn, guild_id: int, limit: int) -> list[LogLine]:
    """List the oldest lines that have yet to be posted in the server's log channel."""
    waiting = "INDEXED BY admin_log_to_post WHERE guild_id = ? AND is_to_be_posted ORDER BY id LIMIT ?"
    return _lines(tx, waiting, guild_id, limit)


def note_posted(tx: Txn, guild_id: int, up_to: int) -> None:
    waiting = "WHERE guild_id = ? AND is_to_be_posted AND +id <= ?"
    tx.run(f"UPDATE admin_log INDEXED BY admin_log_to_post SET is_to_be_posted = 0 {waiting}", guild_id, up_to)
