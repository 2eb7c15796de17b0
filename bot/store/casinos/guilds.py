"""A casino's own row, by which a purge later finds all that is stored for it."""

from bot.store.transactions import Txn


def ensure(tx: Txn, guild_id: int) -> None:
    tx.run("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild_id)


def current_season(tx: Txn, guild_id: int) -> int:
    return tx.number("SELECT season FROM guilds WHERE guild_id = ?", guild_id) or 1


def note_use_without_bot(tx: Txn, guild_id: int) -> None:
    """Record a use of the commands on a server that lacks the bot, which puts off the purge of its data."""
    tx.run(
        "INSERT INTO guilds (guild_id, used_without_bot_at) VALUES (?1, ?2) "
        "ON CONFLICT (guild_id) DO UPDATE SET used_without_bot_at = ?2, removed_at = NULL",
        *(guild_id, tx.now),
    )
