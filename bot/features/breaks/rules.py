"""Taking a break, and holding a player to it. Breaks only add up, so a second one never shortens the first."""

from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path

from bot.features.breaks import store
from bot.features.breaks.refusals import OnABreak
from bot.features.breaks.store import MAX_DAYS, Break
from bot.store.casinos import players
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.transactions import Txn


class Length(IntEnum):
    """The lengths that a break can have, in days."""

    DAY = 1
    WEEK = 7
    MONTH = MAX_DAYS


def _begin(tx: Txn, taken: Break) -> list[Account]:
    store.add(tx, taken)
    for wallet in (wallets := store.wallets_under(tx, taken)):
        players.set_free_chips(tx, wallet, players.free_chips(tx, wallet).with_streak_kept(taken.at, taken.until))
    return wallets


def take(tx: Txn, user_id: int, guild_id: int | None, length: Length) -> list[Account]:
    """Begin a break in one casino, or in all, and return the wallets whose waiting bets must go back."""
    return _begin(tx, Break(user_id, guild_id, tx.now, tx.now + length * DAY))


def carry_over(tx: Txn, newer_databases: Iterable[Path]) -> None:
    """Give a restored backup the breaks that were taken since it was made."""
    for taken in sorted(store.missing_from(tx, newer_databases), key=lambda each: each.at):
        _begin(tx, taken)


def is_on_a_break(tx: Txn, account: Account) -> bool:
    return store.ends_at(tx, account) is not None


def refuse_if_on_a_break(tx: Txn, account: Account) -> None:
    if until := store.ends_at(tx, account):
        raise OnABreak(until)
