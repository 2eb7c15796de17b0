"""What moderators read in a player's ledger: where chips came from and went, and which gifts could be taken back."""

from typing import NamedTuple

from bot.store import ledger
from bot.store.casinos import gifts
from bot.store.casinos.gifts import Gift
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
    buy_ins_from: list[Counterpart]  # who lost them in tournaments and duels that this player won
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
    own, buy_in = f"entries WHERE {_OWN} AND reason = ?", f"reason IN ('{Reason.BUY_IN}', '{Reason.DUEL_STAKE}')"
    return Flows(
        ledger.balance(tx, account) + in_rounds - sum(by_reason.values()),
        by_reason,
        _largest(tx, "other_id", own, *account, Reason.GIFT_RECEIVED),
        _largest(tx, "other_id", own, *account, Reason.GIFT_SENT),
        _largest(tx, "user_id", f"{_OTHERS} WHERE guild_id = ? AND other_id = ? AND {buy_in}", *account[:2]),
        _largest(tx, "other_id", f"entries WHERE {_OWN} AND {buy_in} AND other_id NOT NULL", *account),
    )


def gifts_of(tx: Txn, account: Account) -> list[Gift]:
    return gifts.of_player(tx, account, MAX_GIFTS)
