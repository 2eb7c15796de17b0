"""A casino's own row, by which a purge later finds all that is stored for it."""

from bot.store.transactions import Txn


def ensure(tx: Txn, guild_id: int) -> None:
    tx.run("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild_id)
