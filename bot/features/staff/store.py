"""What moderators read in a player's ledger: where chips came from and went, and which gifts could be taken back."""

from typing import NamedTuple

from bot.store import ledger
from bot.store.ledger import ACCOUNT_ID, Account, Reason
from bot.store.transactions import Txn

MAX_COUNTERPARTS = 5
MAX_GIFTS = 25  # Discord's limit for a menu

_OWN = f"account_id = {ACCOUNT_ID} AND in_play = 0"
_OTHERS = "entries INDEXED BY entries_by_other CROSS JOIN accounts ON accounts.id = account_id"


class Counterpart(NamedTuple):
    user_id: int | None
    amount: int
    times: int


class Flows(NamedTuple):
    """Where a player's chips came from and went. With what lies on tables, these add up to what they are worth."""

    play: int
    by_reason: dict[Reason, int]
    gifts_from: list[Counterpart]
    gifts_to: list[Counterpart]
    buy_ins_from: list[Counterpart]  # who lost them in tournaments that this player won
    buy_ins_to: list[Counterpart]


def _largest(tx: Txn, who: str, source: str, *values: object) -> list[Counterpart]:
    sql = f"SELECT {who}, abs(sum(amount)), count(*) FROM {source} GROUP BY 1 ORDER BY 2 DESC LIMIT {MAX_COUNTERPARTS}"
    return list(map(Counterpart._make, tx.rows(sql, *values)))


def flows_of(tx: Txn, account: Account) -> Flows:
    """Add up an account's entries, as far back as they are kept.

    Play is what the other entries leave, which spares reading every bet.
    """
    sums = tx.rows(f"SELECT reason, sum(amount) FROM entries WHERE {_OWN} GROUP BY reason", *account)
    by_reason = {Reason(reason): amount for reason, amount in sums}
    in_rounds = tx.number(f"SELECT sum(amount) FROM stakes WHERE account_id = {ACCOUNT_ID} AND round", *account)
    own, won = f"entries WHERE {_OWN} AND reason = ?", f"{_OTHERS} WHERE other_id = ? AND guild_id = ? AND reason = ?"
    return Flows(
        ledger.balance(tx, account) + in_rounds - sum(by_reason.values()),
        by_reason,
        _largest(tx, "other_id", own, *account, Reason.GIFT_RECEIVED),
        _largest(tx, "other_id", own, *account, Reason.GIFT_SENT),
        _largest(tx, "user_id", won, account.user_id, account.guild_id, Reason.BUY_IN),
        _largest(tx, "other_id", f"{own} AND other_id NOT NULL", *account, Reason.BUY_IN),
    )


class Gift(NamedTuple):
    id: int  # of its receiver's entry
    giver_id: int | None
    receiver_id: int
    amount: int
    at: float


def take_back_key(gift_id: int) -> str:
    return f"{gift_id}:{Reason.GIFT_TAKEN_BACK}"


def _open_gifts(tx: Txn, guild_id: int, which: str, *values: object) -> list[Gift]:
    """Find the latest of this season's gifts that meet the condition `which` and have not been taken back."""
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
    """Return the latest gifts, given or received, that could be taken back."""
    received = _open_gifts(tx, account.guild_id, f"account_id = {ACCOUNT_ID} AND in_play = 0", *account)
    given = _open_gifts(tx, account.guild_id, "other_id = ?", account.user_id)
    return sorted(received + given, reverse=True)[:MAX_GIFTS]


def find_gift(tx: Txn, guild_id: int, gift_id: int) -> Gift | None:
    return next(iter(_open_gifts(tx, guild_id, "gift.id = ?", gift_id)), None)
