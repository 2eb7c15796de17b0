"""The deletion of a player's own data, a slice at a time."""

from bot.features.imports.store import DROPPED
from bot.store import jobs
from bot.store.casinos.admin_log import AdminAction
from bot.store.casinos.players import THIS_PLAYER
from bot.store.ledger import ACCOUNT_ID, DELETED, Account
from bot.store.transactions import Txn

RECORDS = "stats", "habits", "standings", "careers", "honours", "skills", "learners", "drills", "achievements"
_THERE = "coalesce(?2, guild_id) = guild_id"


def ask_for_erasure(tx: Txn, user_id: int, guild_id: int | None) -> None:
    """On one server, or on all. From now on the player can start nothing there."""
    opened_a_table = f"SELECT guild_id, owner_id FROM tables WHERE owner_id = ?1 AND {_THERE}"  # and never bet
    tx.run(f"INSERT OR IGNORE INTO players (guild_id, user_id) {opened_a_table}", user_id, guild_id)
    tx.run(f"UPDATE players SET erasing = 1 WHERE user_id = ?1 AND {_THERE}", user_id, guild_id)


def forget_some_outside_play(tx: Txn, user_id: int, guild_id: int | None) -> bool:
    """Someone in the log, or listed in a previewed file, may never have been a player. False once done.

    The log keeps who did each deed and why, and whom a ban or a removal was of.
    """
    lists_them = "EXISTS (SELECT 1 FROM import_rows WHERE import_id = id AND user_id = ?1)"
    files = f"SELECT id FROM imports WHERE {_THERE} AND {lists_them}"
    tx.run(f"UPDATE imports SET at = {DROPPED} WHERE NOT applied AND id IN ({files})", user_id, guild_id)
    tx.run(f"DELETE FROM import_rows WHERE user_id = ?1 AND import_id IN ({files})", user_id, guild_id)
    others = f"deed NOT IN ('{AdminAction.BAN}', '{AdminAction.UNBAN}', '{AdminAction.REMOVE}')"
    return any(
        tx.run(
            f"UPDATE admin_log SET {column} = NULL "
            f"WHERE id IN (SELECT id FROM admin_log WHERE {column} = ?1 AND {_THERE} AND {others} LIMIT ?3)",
            *(user_id, guild_id, jobs.most_rows()),
        ).rowcount
        for column in ("user_id", "other_id")
    )


def awaiting_erasure(tx: Txn) -> list[Account]:
    return [Account(*row) for row in tx.rows("SELECT guild_id, user_id FROM players WHERE erasing")]


def take_off_the_boards(tx: Txn, account: Account) -> None:
    """The first step, after which nobody sees the player."""
    for table in RECORDS:
        tx.run(f"DELETE FROM {table} WHERE {THIS_PLAYER}", *account[:2])
    tx.run(f"UPDATE accounts SET purse = ? WHERE id = {ACCOUNT_ID}", DELETED, *account)


_DELETED_ACCOUNT = f"(SELECT id FROM accounts WHERE guild_id = ?1 AND user_id = ?2 AND purse = '{DELETED}')"
_THEM = "guild_id = ?1 AND user_id = ?2"
_SLICES = (
    f"DELETE FROM plays WHERE {_THEM} AND round_id IN (SELECT round_id FROM plays WHERE {_THEM} LIMIT ?3)",
    f"DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE account_id = {_DELETED_ACCOUNT} LIMIT ?3)",
    "UPDATE entries SET other_id = NULL WHERE id IN (SELECT id FROM entries WHERE other_id = ?2 "
    "AND (SELECT guild_id FROM accounts WHERE id = account_id) = ?1 LIMIT ?3)",
    f"DELETE FROM entrants WHERE id IN (SELECT id FROM entrants WHERE {_THEM} LIMIT ?3)",
    f"DELETE FROM purchases WHERE id IN (SELECT id FROM purchases WHERE {_THEM} LIMIT ?3)",
    "UPDATE tournaments SET organiser_id = NULL "
    "WHERE id IN (SELECT id FROM tournaments WHERE +guild_id = ?1 AND organiser_id = ?2 LIMIT ?3)",
)


def erase_some(tx: Txn, account: Account) -> bool:
    """False once nothing is left. The player's own row goes last, as it is what says that there is more to do."""
    guild_id, user_id, _ = account
    left = jobs.most_rows()
    for statement in _SLICES:
        if not (left := left - tx.run(statement, guild_id, user_id, left).rowcount):
            return True
    if forget_some_outside_play(tx, user_id, guild_id):
        return True
    tx.run(f"DELETE FROM accounts WHERE id = {_DELETED_ACCOUNT}", guild_id, user_id)
    tx.run("DELETE FROM tables WHERE guild_id = ? AND owner_id = ? AND NOT is_open", guild_id, user_id)
    tx.run(f"DELETE FROM players WHERE {THIS_PLAYER}", guild_id, user_id)
    return False
