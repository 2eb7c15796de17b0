"""Each table, as the text that `bot.tables` writes, and the messages that show it."""

from collections.abc import Collection
from typing import NamedTuple

from bot.place import Place
from bot.store.casinos import guilds
from bot.store.ledger import Account
from bot.store.transactions import Txn


class Posted(NamedTuple):
    """Where Discord shows a table."""

    message_id: int | None = None
    ping_id: int | None = None
    token: str | None = None


class Row(NamedTuple):
    id: int
    place: Place
    seating: str
    round: int
    state: str | None  # none until it first opens
    posted: Posted
    is_paused: bool


def load(tx: Txn, table_id: int) -> Row | None:
    row = tx.row(
        "SELECT guild_id, channel_id, seating, round, state, message_id, ping_id, token, "
        "guild_id IN (SELECT guild_id FROM jobs) FROM tables WHERE id = ?",
        table_id,
    )
    return Row(table_id, Place(*row[:2]), row[2], row[3], row[4], Posted(*row[5:8]), row[8]) if row else None


def add(tx: Txn, guild_id: int, channel_id: int, seating: str, owner_id: int | None = None) -> int:
    guilds.ensure(tx, guild_id)
    added = tx.run(
        "INSERT INTO tables (guild_id, channel_id, seating, owner_id, used_at) VALUES (?, ?, ?, ?, ?)",
        *(guild_id, channel_id, seating, owner_id, tx.now),
    ).lastrowid
    assert added
    return added


def find_or_add(tx: Txn, place: Place, seating: str, besides: Collection[int] = ()) -> int:
    """Find or add a channel's table of this kind, an open one first, so that people who ask together share it."""
    here = place.guild_id, place.channel_id, seating
    found = _ids(tx, "guild_id = ? AND channel_id = ? AND seating = ? ORDER BY is_open DESC, id", *here)
    if table_id := next((each for each in found if each not in besides), None):
        tx.run("UPDATE tables SET used_at = ? WHERE id = ? AND NOT is_open", tx.now, table_id)
    return table_id or add(tx, *here)


def own(tx: Txn, account: Account, seating: str) -> int | None:
    """Find the one table of this kind that a player has in a casino. It follows them, so its row names no channel."""
    guild_id, user_id, _ = account
    return next(iter(_ids(tx, "owner_id = ? AND guild_id = ? AND seating = ?", user_id, guild_id, seating)), None)


def find_or_add_own(tx: Txn, account: Account, seating: str) -> int:
    return own(tx, account, seating) or add(tx, account.guild_id, 0, seating, account.user_id)


def save(tx: Txn, table_id: int, is_open: bool, number: int, state: str) -> None:
    """Store a table's state. `is_open` is set only if it has changed, as setting it writes a page of its index."""
    tx.run("UPDATE tables SET round = ?, state = ?, used_at = ? WHERE id = ?", number, state, tx.now, table_id)
    tx.run("UPDATE tables SET is_open = ?1 WHERE id = ?2 AND is_open != ?1", is_open, table_id)


def set_owner(tx: Txn, table_id: int, owner_id: int | None) -> None:
    tx.run("UPDATE tables SET owner_id = ? WHERE id = ?", owner_id, table_id)


def set_message(tx: Txn, table_id: int, message_id: int | None, token: str | None = None) -> None:
    tx.run("UPDATE tables SET message_id = ?, token = ? WHERE id = ?", message_id, token, table_id)


def set_ping(tx: Txn, table_id: int, ping_id: int | None) -> None:
    tx.run("UPDATE tables SET ping_id = ? WHERE id = ?", ping_id, table_id)


def _ids(tx: Txn, condition: str, *values: object) -> list[int]:
    return [table_id for (table_id,) in tx.rows(f"SELECT id FROM tables WHERE {condition}", *values)]


def on_show(tx: Txn) -> list[int]:
    """List the open tables, and the closed ones whose message does not say so yet."""
    return _ids(tx, "is_open OR message_id")


def ever_opened(tx: Txn) -> list[int]:
    return _ids(tx, "state NOT NULL")


def naming(tx: Txn, guild_id: int, user_id: int) -> list[int]:
    """List the tables of a server that a player owns, or whose stored state may name them."""
    owned = _ids(tx, "owner_id = ? AND guild_id = ?", user_id, guild_id)
    named = _ids(tx, "guild_id = ? AND channel_id > 0 AND instr(state, ?)", guild_id, str(user_id))
    return sorted({*owned, *named})


def count_open(tx: Txn, seatings: Collection[str], guild_id: int | None = None) -> int:
    """Count the open tables of these kinds in one casino, or in all."""
    where, values = ("", ()) if guild_id is None else ("AND guild_id = ?", (guild_id,))
    counted = f"SELECT count(*) FROM tables WHERE is_open AND seating = ? {where}"
    return sum(tx.number(counted, seating, *values) for seating in seatings)


def open_in(tx: Txn, guild_id: int) -> list[int]:
    rows = tx.rows("SELECT id FROM tables INDEXED BY tables_open WHERE is_open AND guild_id = ?", guild_id)
    return [table_id for (table_id,) in rows]


def count_opened_by(tx: Txn, account: Account) -> int:
    """Count the player's open tables that stay in a channel, and that nobody else has joined."""
    return len(_ids(tx, "owner_id = ? AND guild_id = ? AND is_open AND channel_id", account.user_id, account.guild_id))
