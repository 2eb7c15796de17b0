"""Finds the data that nobody uses any more: servers that have gone, and what lies idle in the personal casino."""

from collections.abc import Collection

from bot.place import PERSONAL
from bot.store import jobs
from bot.store.days import DAY
from bot.store.jobs import JobKind, LongJob
from bot.store.ledger import Account
from bot.store.stored_data import StoredData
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


def overdue(tx: Txn) -> list[int]:
    """List the servers whose data is due to be purged."""
    limits = tx.now - KEPT_DAYS * DAY, tx.now - KEPT_DAYS_WITHOUT_BOT * DAY
    rows = tx.rows("SELECT guild_id FROM guilds WHERE removed_at < ? OR used_without_bot_at < ?", *limits)
    return [guild_id for (guild_id,) in rows]


def start_purge(tx: Txn, stored: StoredData, guild_id: int) -> None:
    """Begin to delete a server's data, unless it has come back or is in the middle of another long job."""
    if guild_id in overdue(tx) and not jobs.under_way(tx, guild_id):
        jobs.advance(tx, LongJob(guild_id, JobKind.PURGE, subject=0, started_at=tx.now, total=0), stored.purge_slice)


_LAPSED = f"seen_at < ? - {KEPT_DAYS_WITHOUT_BOT * DAY}"


def has_lapsed(tx: Txn, account: Account) -> bool:
    """Say whether a player has stayed away from the personal casino for so long that they are to be deleted."""
    return bool(tx.row(f"SELECT 1 FROM players WHERE guild_id = ? AND user_id = ? AND {_LAPSED}", *account[:2], tx.now))


def sweep_personal_casino(tx: Txn) -> bool:
    """Mark some lapsed players for deletion, delete some old marks and closed tables, and say if there may be more.

    The personal casino is never purged whole, and a closed table still names a channel.
    """
    lapsed = f"SELECT guild_id, user_id FROM players INDEXED BY players_by_last_visit WHERE {_LAPSED} AND NOT erasing"
    tx.run(f"UPDATE players SET erasing = 1 WHERE (guild_id, user_id) IN ({lapsed} LIMIT ?)", tx.now, jobs.SLICE)
    old = f"SELECT guild_id, mark FROM erased WHERE guild_id = ? AND at < ? - {KEPT_DAYS_WITHOUT_BOT * DAY} LIMIT ?"
    marks = tx.run(f"DELETE FROM erased WHERE (guild_id, mark) IN ({old})", PERSONAL, tx.now, jobs.SLICE).rowcount
    unused = "SELECT id FROM tables WHERE guild_id = ? AND channel_id > 0 AND NOT is_open AND used_at < ? LIMIT ?"
    values = PERSONAL, tx.now - DAY, jobs.SLICE
    return bool(tx.run(f"DELETE FROM tables WHERE id IN ({unused})", *values).rowcount or marks)
