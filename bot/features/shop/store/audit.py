"""Checks that each purchase was charged once at its price, and refunded only if it says so."""

from collections.abc import Iterator

from bot.game.chips import in_chips
from bot.store.jobs import BEING_PURGED
from bot.store.ledger import WALLET, Reason
from bot.store.transactions import Txn

# A wallet that is being deleted, or whose server is, has lost some of its entries.
_IS_WHOLE = f"purse = '{WALLET}' AND accounts.guild_id NOT IN {BEING_PURGED}"
_FOLDED_UNTIL = (
    f"(SELECT max(at) FROM entries WHERE account_id = accounts.id AND in_play = 0 AND reason = '{Reason.CARRIED}')"
)


def _mismatches(tx: Txn, reason: Reason, due: str, due_at: str) -> Iterator[str]:
    """Yield each purchase whose ledger entry is wrong. One may be missing only if it has been carried forward."""
    for guild_id, user_id, purchase_id, expected, entered in tx.rows(
        f"""SELECT guild_id, user_id, purchases.id, {due}, coalesce(amount, 0)
        FROM purchases JOIN accounts USING (guild_id, user_id)
            LEFT JOIN entries ON key = 'shop:' || purchases.id || ':{reason}' AND account_id = accounts.id
        WHERE {_IS_WHOLE} AND {due} != coalesce(amount, 0)
            AND (amount NOT NULL OR {due_at} > coalesce({_FOLDED_UNTIL}, 0))"""
    ):
        yield (
            f"server={guild_id} player={user_id} purchase={purchase_id}: "
            f"the ledger has a {reason} of {in_chips(abs(entered))}, but should have {in_chips(abs(expected))}"
        )


def faults(tx: Txn) -> Iterator[str]:
    yield from _mismatches(tx, Reason.PURCHASE, "-price", "purchases.at")
    yield from _mismatches(tx, Reason.REFUND, "price * (state = 'refunded')", "refunded_at")
    for guild_id, user_id, amount in tx.rows(
        f"""SELECT guild_id, user_id, amount FROM entries JOIN accounts ON accounts.id = account_id
        WHERE key BETWEEN 'shop:' AND 'shop;' AND {_IS_WHOLE} AND NOT EXISTS (
            SELECT 1 FROM purchases WHERE id = CAST(substr(key, 6) AS INTEGER)
                AND guild_id = accounts.guild_id AND user_id = accounts.user_id)"""
    ):
        yield f"server={guild_id} player={user_id}: the shop moved {in_chips(amount)} for no purchase"
