"""The gifts that a moderator could take back."""

from typing import NamedTuple

from bot.store.ledger import ACCOUNT_ID, Account, Reason
from bot.store.transactions import Txn

MAX_GIFTS = 25


class Gift(NamedTuple):
    id: int  # of its receiver's entry
    giver_id: int | None
    receiver_id: int
    amount: int
    at: float


def take_back_key(gift_id: int) -> str:
    return f"{gift_id}:{Reason.GIFT_TAKEN_BACK}"


def _open_gifts(tx: Txn, guild_id: int, which: str, *values: object) -> list[Gift]:
    """Of this season, and not taken back."""
    rows = tx.rows(
        "SELECT gift.id, other_id, user_id, amount, at FROM entries AS gift "
        f"CROSS JOIN accounts ON accounts.id = account_id WHERE {which} AND guild_id = ? AND reason = ? "
        "AND at >= (SELECT season_began_at FROM guilds WHERE guild_id = accounts.guild_id) "
        f"AND NOT EXISTS (SELECT 1 FROM entries WHERE key = gift.id || ':{Reason.GIFT_TAKEN_BACK}') "
        f"ORDER BY gift.id DESC LIMIT {MAX_GIFTS}",
        *(*values, guild_id, Reason.GIFT_RECEIVED),
    )
    return list(map(Gift._make, rows))


def gifts_of(tx: Txn, account: Account) -> list[Gift]:
    """The latest that could be taken back, given or received."""
    received = _open_gifts(tx, account.guild_id, f"account_id = {ACCOUNT_ID} AND in_play = 0", *account)
    given = _open_gifts(tx, account.guild_id, "other_id = ?", account.user_id)
    return sorted(received + given, reverse=True)[:MAX_GIFTS]


def find(tx: Txn, guild_id: int, gift_id: int) -> Gift | None:
    return next(iter(_open_gifts(tx, guild_id, "gift.id = ?", gift_id)), None)
