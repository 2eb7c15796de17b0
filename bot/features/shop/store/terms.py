"""When each role that was sold for a time lapses. A term is kept until Discord has taken the role back."""

from typing import NamedTuple

from bot.store.casinos.players import THIS_PLAYER
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.transactions import Txn

# A role that is still to be given has not begun its time.
_HAS_LAPSED = """ends_at <= ? AND NOT EXISTS (
    SELECT 1 FROM purchases WHERE state = 'pending' AND guild_id = role_terms.guild_id
        AND user_id = role_terms.user_id AND item = CAST(role_id AS TEXT))"""


class LapsedRole(NamedTuple):
    account: Account
    role_id: int


def begin(tx: Txn, account: Account, role_id: int, days: int) -> None:
    """Start a role's time now, in place of any earlier term. With no days, the role is kept for good."""
    drop(tx, account, role_id)
    if days:
        tx.run(
            "INSERT INTO role_terms (guild_id, user_id, role_id, began_at, ends_at) VALUES (?, ?, ?, ?, ?)",
            *(*account[:2], role_id, tx.now, tx.now + days * DAY),
        )


def drop(tx: Txn, account: Account, role_id: int) -> None:
    tx.run(f"DELETE FROM role_terms WHERE {THIS_PLAYER} AND role_id = ?", *account[:2], role_id)


def ends(tx: Txn, account: Account) -> dict[int, float]:
    """Return when each of a player's roles lapses, by the role's id."""
    return dict(tx.rows(f"SELECT role_id, ends_at FROM role_terms WHERE {THIS_PLAYER}", *account[:2]))


def lapsed(tx: Txn) -> list[LapsedRole]:
    rows = tx.rows(f"SELECT guild_id, user_id, role_id FROM role_terms WHERE {_HAS_LAPSED} ORDER BY ends_at", tx.now)
    return [LapsedRole(Account(guild_id, user_id), role_id) for guild_id, user_id, role_id in rows]


def lapsed_in(tx: Txn, guild_id: int) -> list[int]:
    """Return the ids of a server's roles that somebody still holds after their time."""
    sql = f"SELECT DISTINCT role_id FROM role_terms WHERE guild_id = ? AND {_HAS_LAPSED}"
    return [role_id for (role_id,) in tx.rows(sql, guild_id, tx.now)]


def lapsed_of(tx: Txn, account: Account) -> set[int]:
    """Return the ids of the roles that a player holds only because Discord has yet to take them back."""
    return {role_id for role_id, ends_at in ends(tx, account).items() if ends_at <= tx.now}
