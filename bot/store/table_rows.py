"""Each table, as the text that `bot.tables` writes, and the messages that show it."""

from typing import NamedTuple

from bot.place import Place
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


def find_or_add(tx: Txn, place: Place, seating: str) -> int:
    """A channel's table of this kind, open or not, so that people who ask together get the same one."""
    here = place.guild_id, place.channel_id, seating
    if found := tx.number("SELECT min(id) FROM tables WHERE guild_id = ? AND channel_id = ? AND seating = ?", *here):
        return found
    tx.run("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", place.guild_id)
    added = tx.run("INSERT INTO tables (guild_id, channel_id, seating) VALUES (?, ?, ?)", *here).lastrowid
    assert added
    return added


def save(tx: Txn, table_id: int, is_open: bool, number: int, state: str) -> None:
    tx.run("UPDATE tables SET is_open = ?, round = ?, state = ? WHERE id = ?", is_open, number, state, table_id)


def set_message(tx: Txn, table_id: int, message_id: int | None, token: str | None = None) -> None:
    tx.run("UPDATE tables SET message_id = ?, token = ? WHERE id = ?", message_id, token, table_id)


def set_ping(tx: Txn, table_id: int, ping_id: int | None) -> None:
    tx.run("UPDATE tables SET ping_id = ? WHERE id = ?", ping_id, table_id)


def _ids(tx: Txn, condition: str, *values: object) -> list[int]:
    return [table_id for (table_id,) in tx.rows(f"SELECT id FROM tables WHERE {condition}", *values)]


def on_show(tx: Txn) -> list[int]:
    """Open tables, and closed ones whose message does not say so yet."""
    return _ids(tx, "is_open OR message_id")


def ever_opened(tx: Txn) -> list[int]:
    return _ids(tx, "state NOT NULL")


def naming(tx: Txn, guild_id: int, user_id: int) -> list[int]:
    """The tables of a server that may hold something of a player."""
    return _ids(tx, "guild_id = ? AND instr(state, ?)", guild_id, str(user_id))


def count_open(tx: Txn, guild_id: int) -> tuple[int, int]:
    """On this server, and on all."""
    here, everywhere = tx.row("SELECT total(guild_id = ?), count(*) FROM tables WHERE is_open", guild_id)
    return int(here), everywhere
