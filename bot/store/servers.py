"""Which servers still use the bot, and the deletion of those that do not."""

from collections.abc import Collection

from bot.store.transactions import Txn

DAY = 86400
KEPT_DAYS = 30  # after the bot is removed from a server
KEPT_DAYS_WITHOUT_BOT = 365  # after the last use, where only the commands were added: nothing tells of their removal
PART = 500  # rows of one kind that a purge takes at a time, so that tables never wait long


def note_memberships(tx: Txn, present: Collection[int]) -> None:
    """Start the clock on each server that has removed the bot, and stop it on those that have it back."""
    known = tx.rows("SELECT guild_id, coalesce(removed_at, used_without_bot_at) FROM guilds")
    for guild_id in set(present) - {guild_id for guild_id, _ in known}:
        tx.run("INSERT INTO guilds (guild_id) VALUES (?)", guild_id)
    for guild_id, absent_at in known:
        if guild_id in present and absent_at:
            tx.run("UPDATE guilds SET removed_at = NULL, used_without_bot_at = NULL WHERE guild_id = ?", guild_id)
        elif guild_id not in present and not absent_at:
            tx.run("UPDATE guilds SET removed_at = ? WHERE guild_id = ?", tx.now, guild_id)


def note_use_without_bot(tx: Txn, guild_id: int) -> None:
    tx.run(
        "INSERT INTO guilds (guild_id, used_without_bot_at) VALUES (?1, ?2) "
        "ON CONFLICT (guild_id) DO UPDATE SET used_without_bot_at = ?2, removed_at = NULL",
        *(guild_id, tx.now),
    )


# Each table that holds a server's data, with its key, in an order that foreign keys allow.
_OF_A_SERVER = {
    "accounts": "id",
    "plays": "guild_id, user_id, round_id",
    "rounds": "id",
    "shoes": "rowid",
    "standings": "guild_id, user_id, season, board",
    "habits": "guild_id, user_id, made, best, total, soft",
    "stats": "guild_id, user_id",
    "players": "guild_id, user_id",
    "erased": "guild_id, mark",
    "house_rules": "guild_id, channel_id",
    "tables": "id",
    "admin_log": "id",
    "imports": "id",
    "guilds": "guild_id",
}


def purge_some(tx: Txn) -> bool:
    """Delete part of a server whose time is up, and say whether there was one."""
    limits = tx.now - KEPT_DAYS * DAY, tx.now - KEPT_DAYS_WITHOUT_BOT * DAY
    guild_id = tx.number("SELECT guild_id FROM guilds WHERE removed_at < ? OR used_without_bot_at < ?", *limits)
    if not guild_id:
        return False
    for table, key in _OF_A_SERVER.items():
        most = 20 if table == "accounts" else PART  # an account takes all its entries with it
        some = f"SELECT {key} FROM {table} WHERE guild_id = ? LIMIT {most}"
        if tx.run(f"DELETE FROM {table} WHERE ({key}) IN ({some})", guild_id).rowcount:
            break
    return True
