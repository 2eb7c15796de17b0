"""Which servers still use the bot, and the deletion of those that do not."""

from collections.abc import Collection

from bot.place import PERSONAL
from bot.store import jobs
from bot.store.days import DAY
from bot.store.transactions import Txn

KEPT_DAYS = 30  # after the bot is removed from a server
KEPT_DAYS_WITHOUT_BOT = 365  # after the last use, where only the commands were added: nothing tells of their removal


def note_memberships(tx: Txn, present: Collection[int]) -> None:
    """Start the clock on each server that has removed the bot, and stop it on those that have it back."""
    known = tx.rows(
        "SELECT guild_id, coalesce(removed_at, used_without_bot_at) FROM guilds WHERE guild_id != ?", PERSONAL
    )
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


# Each table that holds a server's data, with its key, besides the tables of play and the ledger.
_OF_A_SERVER = {
    "plays": "guild_id, user_id, round_id",
    "rounds": "id",
    "entrants": "id",
    "tournaments": "id",
    "purchases": "id",
    "roles_for_sale": "id",
    "shops": "guild_id",
    "shoes": "rowid",
    "standings": "guild_id, user_id, season, board",
    "honours": "guild_id, user_id, season, board",
    "careers": "guild_id, user_id",
    "bans": "guild_id, user_id",
    "habits": "guild_id, user_id, made, best, kind, total, up",
    "skills": "guild_id, user_id, kind, total, up, move",
    "learners": "guild_id, user_id",
    "drills": "rowid",
    "achievements": "guild_id, user_id, name",
    "stats": "guild_id, user_id",
    "players": "guild_id, user_id",
    "erased": "guild_id, mark",
    "house_rules": "guild_id, channel_id",
    "admin_log": "id",
    "imports": "id",
}


def overdue(tx: Txn) -> list[int]:
    """The servers whose time is up."""
    limits = tx.now - KEPT_DAYS * DAY, tx.now - KEPT_DAYS_WITHOUT_BOT * DAY
    rows = tx.rows("SELECT guild_id FROM guilds WHERE removed_at < ? OR used_without_bot_at < ?", *limits)
    return [guild_id for (guild_id,) in rows]


def _purge_tables(tx: Txn, guild_id: int) -> int:
    some = "SELECT id FROM tables WHERE guild_id = ? ORDER BY channel_id, id LIMIT ?"
    values = guild_id, jobs.most_rows()
    tx.run(f"DELETE FROM stakes WHERE table_id IN ({some})", *values)
    return tx.run(f"DELETE FROM tables WHERE id IN ({some})", *values).rowcount


def _purge_accounts(tx: Txn, guild_id: int) -> int:
    """Entries go first, as one account can have too many to take with it."""
    some, most = "SELECT id FROM accounts WHERE guild_id = ?1 LIMIT ?2", jobs.most_rows()
    for statement in (
        f"DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE account_id IN ({some}) LIMIT ?2)",
        f"DELETE FROM accounts WHERE id IN ({some})",
    ):
        if deleted := tx.run(statement, guild_id, most).rowcount:
            break
    return deleted


def purge_some(tx: Txn, guild_id: int) -> bool:
    """Delete part of a server's data. False once there is none left."""
    if _purge_tables(tx, guild_id) or _purge_accounts(tx, guild_id):
        return True
    files = "SELECT import_id, user_id FROM imports JOIN import_rows ON import_id = id WHERE guild_id = ? LIMIT ?"
    if tx.run(f"DELETE FROM import_rows WHERE (import_id, user_id) IN ({files})", guild_id, jobs.most_rows()).rowcount:
        return True
    for table, key in _OF_A_SERVER.items():
        some = f"SELECT {key} FROM {table} WHERE guild_id = ? LIMIT ?"
        if tx.run(f"DELETE FROM {table} WHERE ({key}) IN ({some})", guild_id, jobs.most_rows()).rowcount:
            return True
    tx.run("DELETE FROM guilds WHERE guild_id = ?", guild_id)
    return False
