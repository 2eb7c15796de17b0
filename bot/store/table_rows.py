"""Each channel's table, as the text that `bot.tables` writes, and the messages that show it."""

from typing import NamedTuple

from bot.store.database import Txn
from bot.store.house import Place


class Row(NamedTuple):
    round: int = 0
    message_id: int | None = None
    ping_id: int | None = None
    state: str | None = None


def load(tx: Txn, channel_id: int) -> Row:
    return Row(*tx.row("SELECT round, message_id, ping_id, state FROM tables WHERE channel_id = ?", channel_id) or ())


def save(tx: Txn, place: Place, is_open: bool, number: int, state: str) -> None:
    """A table that opens again leaves its old message behind."""
    tx.run(
        """INSERT INTO tables (guild_id, channel_id, is_open, round, state) VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (channel_id) DO UPDATE SET is_open = ?3, round = ?4, state = ?5,
            message_id = CASE WHEN is_open OR NOT ?3 THEN message_id END""",
        *(*place[:2], is_open, number, state),
    )


def set_message(tx: Txn, channel_id: int, message_id: int | None) -> None:
    tx.run("UPDATE tables SET message_id = ? WHERE channel_id = ?", message_id, channel_id)


def set_ping(tx: Txn, channel_id: int, ping_id: int | None) -> None:
    tx.run("UPDATE tables SET ping_id = ? WHERE channel_id = ?", ping_id, channel_id)


def on_show(tx: Txn) -> list[Place]:
    """Open tables, and closed ones whose message does not say so yet."""
    return [Place(*row) for row in tx.rows("SELECT guild_id, channel_id FROM tables WHERE is_open OR message_id")]


def every_place(tx: Txn) -> list[Place]:
    return [Place(*row) for row in tx.rows("SELECT guild_id, channel_id FROM tables")]


def naming(tx: Txn, guild_id: int, user_id: int) -> list[Place]:
    """The tables of a server that may hold something of a player."""
    rows = tx.rows("SELECT channel_id FROM tables WHERE guild_id = ? AND instr(state, ?)", guild_id, str(user_id))
    return [Place(guild_id, channel_id) for (channel_id,) in rows]


def count_open(tx: Txn, guild_id: int) -> tuple[int, int]:
    """On this server, and on all."""
    here, everywhere = tx.row("SELECT total(guild_id = ?), count(*) FROM tables WHERE is_open", guild_id)
    return int(here), everywhere
