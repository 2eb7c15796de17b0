"""Where a player's chips came from and went, as far back as entries are kept."""

from typing import NamedTuple

from bot.store import ledger
from bot.store.ledger import ACCOUNT_ID, Account, Reason
from bot.store.transactions import Txn

MAX_COUNTERPARTS = 5

_OWN = f"account_id = {ACCOUNT_ID} AND in_play = 0"
_OTHERS = "entries INDEXED BY entries_by_other CROSS JOIN accounts ON accounts.id = account_id"


class Counterpart(NamedTuple):
    user_id: int | None
    amount: int
    times: int


class Flows(NamedTuple):
    """With what lies on tables, these add up to what the player is worth."""

    play: int
    by_reason: dict[Reason, int]
    gifts_from: list[Counterpart]
    gifts_to: list[Counterpart]
    buy_ins_from: list[Counterpart]  # who lost them in tournaments that this player won
    buy_ins_to: list[Counterpart]


def _largest(tx: Txn, who: str, source: str, *values: object) -> list[Counterpart]:
    sql = f"SELECT {who}, abs(sum(amount)), count(*) FROM {source} GROUP BY 1 ORDER BY 2 DESC LIMIT {MAX_COUNTERPARTS}"
    return list(map(Counterpart._make, tx.rows(sql, *values)))


def of(tx: Txn, account: Account) -> Flows:
    """Play is what the other entries leave, which spares reading every bet."""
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
