"""Every movement of chips is an entry. A trigger keeps each balance equal to its entries."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.refusals import NotEnoughChips, StackTooSmall
from bot.store.transactions import Txn

WALLET = "chips"
DELETED = "deleted"  # the purse of a wallet whose entries are being deleted
ACCOUNT_ID = "(SELECT id FROM accounts WHERE guild_id = ? AND user_id = ? AND purse = ?)"
ON_TABLES = "(SELECT coalesce(sum(amount), 0) FROM stakes WHERE account_id = accounts.id)"
GIFT_OF_THIS_SEASON = "+gifts.season = (SELECT season FROM guilds WHERE guild_id = gifts.guild_id)"


class Account(NamedTuple):
    guild_id: int
    user_id: int
    purse: str = WALLET


class TableRound(NamedTuple):
    """Where a stake lies. Round 0 holds a tournament's buy-ins and a duel's stakes."""

    table_id: int
    round: int


class Reason(StrEnum):
    BET = "bet"
    BET_RETURNED = "bet returned"
    PAYOUT = "payout"
    SIDE_PAYOUT = "side payout"
    START = "starting chips"
    DAILY = "daily"
    TOP_UP = "top-up"
    GIFT_SENT = "gift sent"
    GIFT_RECEIVED = "gift received"
    ADMIN = "admin"
    IMPORT = "import"
    SEASON = "new season"
    BUY_IN = "buy-in"
    REFUND = "refund"
    PRIZE = "prize"
    DUEL_STAKE = "duel stake"
    DUEL_PRIZE = "duel prize"
    GIFT_TAKEN_BACK = "gift taken back"
    PURCHASE = "purchase"
    CARRIED = "carried forward"


IN_PLAY = {Reason.BET, Reason.BET_RETURNED, Reason.PAYOUT, Reason.SIDE_PAYOUT}


class Holding(NamedTuple):
    balance: int
    on_tables: int

    @property
    def worth(self) -> int:
        return self.balance + self.on_tables


class Movement(NamedTuple):
    amount: int
    reason: Reason
    at: float
    other_id: int | None  # the giver or the receiver of a gift; for a buy-in or a duel's stake, who won
    note: str | None
    key: str | None


def open_account(tx: Txn, account: Account, opening: int) -> None:
    tx.run("INSERT INTO accounts (guild_id, user_id, purse) VALUES (?, ?, ?)", *account)
    if opening:
        post(tx, account, opening, Reason.START)


def has_wallet(tx: Txn, account: Account) -> bool:
    """Say whether the player has a wallet, which they lose at the first step of their deletion."""
    return bool(tx.number(f"SELECT {ACCOUNT_ID}", *account[:2], WALLET))


def balance(tx: Txn, account: Account) -> int:
    return tx.number("SELECT balance FROM accounts WHERE guild_id = ? AND user_id = ? AND purse = ?", *account)


def holding(tx: Txn, account: Account) -> Holding:
    row = tx.row(
        f"SELECT balance, {ON_TABLES} FROM accounts WHERE guild_id = ? AND user_id = ? AND purse = ?", *account
    )
    return Holding(*row or (0, 0))


def post(
    tx: Txn,
    account: Account,
    amount: int,
    reason: Reason,
    *,
    key: str | None = None,
    other_id: int | None = None,
    note: str | None = None,
) -> int:
    """Move chips into or out of an account, refusing to overdraw it, and return the entry's id.

    An entry with a `key` can be posted only once. Chips that come to a wallet go first to what its player owes.
    """
    if amount < 0 and (has := balance(tx, account)) < -amount:
        refusal = (NotEnoughChips if account.purse == WALLET else StackTooSmall)(has, -amount)
        raise refusal.offering() if reason is Reason.ADMIN else refusal  # an admin is not the one who is short
    entry_id = _enter(tx, account, amount, reason, key, other_id, note)
    if amount > 0 and account.purse == WALLET and reason is not Reason.TOP_UP:
        collect_debts(tx, account)
    return entry_id


def _enter(
    tx: Txn, account: Account, amount: int, reason: Reason, key: str | None, other_id: int | None, note: str | None
) -> int:
    entry_id = tx.run(
        "INSERT INTO entries (account_id, amount, reason, in_play, at, key, other_id, note) "
        f"VALUES ({ACCOUNT_ID}, ?, ?, ?, ?, ?, ?, ?)",
        *(*account, amount, reason, reason in IN_PLAY, tx.now, key, other_id, note),
    ).lastrowid
    assert entry_id
    tx.chips_moved.add((account.guild_id, account.user_id))
    return entry_id


def _cancel_out(tx: Txn, ring: tuple[int, ...]) -> bool:
    """Take the smallest of a ring of debts off them all, and say whether that was anything."""
    these = f"id IN ({', '.join('?' * len(ring))})"
    if least := tx.number(f"SELECT min(owed) FROM gifts WHERE {these}", *ring):
        tx.run(f"UPDATE gifts SET owed = owed - ? WHERE {these}", least, *ring)
    return bool(least)


def collect_debts(tx: Txn, wallet: Account, came_by: tuple[int, ...] = ()) -> None:
    """Pay what the player owes on gifts that were taken back, oldest first. An unplayed top-up stays theirs to play.

    `came_by` lists the debts whose payment brought the chips here, latest first. Debts that lead back to this wallet
    cancel out, or the same chips would go round until one of them was paid.
    """
    oldest = (
        "SELECT id, giver_id, owed FROM gifts INDEXED BY gifts_owed "
        f"WHERE guild_id = ? AND user_id = ? AND owed > 0 AND {GIFT_OF_THIS_SEASON} ORDER BY id LIMIT 1"
    )
    while debt := tx.row(oldest, *wallet[:2]):
        gift_id, giver_id, owed = debt
        unplayed = tx.number("SELECT unplayed FROM players WHERE guild_id = ? AND user_id = ?", *wallet[:2])
        if (paid := min(owed, balance(tx, wallet) - unplayed)) <= 0:
            return
        if gift_id in came_by and _cancel_out(tx, came_by[: came_by.index(gift_id) + 1]):
            continue
        reason, held = Reason.GIFT_TAKEN_BACK, 0 if giver_id else paid
        tx.run("UPDATE gifts SET owed = owed - ?, held = held + ? WHERE id = ?", paid, held, gift_id)
        post(tx, wallet, -paid, reason, key=f"{gift_id}:{owed}:{reason}", other_id=giver_id)
        if giver_id:
            _enter(tx, giver := Account(wallet.guild_id, giver_id), paid, reason, None, wallet.user_id, None)
            collect_debts(tx, giver, (gift_id, *came_by))


def key_of(account: Account, lying_on: TableRound) -> str:
    """Return the key of a stake. The entry that `settle` makes for it has this key, a colon and its reason."""
    return f"{lying_on.table_id}:{lying_on.round}:{account.user_id}"


def stake(
    tx: Txn, account: Account, lying_on: TableRound, amount: int, reason: Reason = Reason.BET, key: str | None = None
) -> None:
    """Move chips from an account onto a table."""
    post(tx, account, -amount, reason, key=key)
    tx.run(
        f"INSERT INTO stakes (table_id, round, account_id, amount) VALUES (?, ?, {ACCOUNT_ID}, ?) "
        "ON CONFLICT (table_id, round, account_id) DO UPDATE SET amount = amount + excluded.amount",
        *(*lying_on, *account, amount),
    )


def _lift(tx: Txn, account: Account, lying_on: TableRound, amount: int) -> None:
    """Take an amount off a table without paying it to anyone."""
    this = f"table_id = ? AND round = ? AND account_id = {ACCOUNT_ID}"
    if tx.run(f"DELETE FROM stakes WHERE amount = ? AND {this}", amount, *lying_on, *account).rowcount:
        return
    if not tx.run(f"UPDATE stakes SET amount = amount - ? WHERE {this}", amount, *lying_on, *account).rowcount:
        raise LookupError(f"{account} has no stake at {lying_on}")


def unstake(tx: Txn, account: Account, lying_on: TableRound, amount: int, reason: Reason = Reason.BET_RETURNED) -> None:
    _lift(tx, account, lying_on, amount)
    post(tx, account, amount, reason)


def settle(
    tx: Txn, account: Account, lying_on: TableRound, staked: int, paid: int, reason: Reason = Reason.PAYOUT
) -> None:
    """Take a stake off the table and pay for it. A loss is an entry of 0, so it too can happen only once."""
    _lift(tx, account, lying_on, staked)
    post(tx, account, paid, reason, key=f"{key_of(account, lying_on)}:{reason}")


def settle_buy_in(
    tx: Txn,
    account: Account,
    lying_on: TableRound,
    buy_in: int,
    prize: int,
    contest_id: int,
    reason: Reason = Reason.PRIZE,
) -> None:
    if buy_in:
        _lift(tx, account, lying_on, buy_in)
    if prize:
        post(tx, account, prize, reason, key=f"{contest_id}:{account.user_id}:{reason}")


def note_lost_to(tx: Txn, account: Account, paid_at: float, winner_id: int, reason: Reason = Reason.BUY_IN) -> None:
    """Record on a buy-in's entry who won, so that moderators can see whom it went to."""
    buy_in = f"account_id = {ACCOUNT_ID} AND in_play = 0 AND reason = ? AND at = ? ORDER BY id DESC LIMIT 1"
    sql = f"UPDATE entries SET other_id = ? WHERE id = (SELECT id FROM entries WHERE {buy_in})"
    tx.run(sql, winner_id, *account, reason, paid_at)


def stakes(tx: Txn, table_id: int | None = None) -> list[tuple[Account, TableRound, int]]:
    """List the stakes on one table, or on all."""
    rows = tx.rows(
        "SELECT guild_id, user_id, purse, table_id, round, amount FROM stakes JOIN accounts ON id = account_id "
        + ("WHERE table_id = ?" if table_id else ""),
        *filter(None, [table_id]),
    )
    return [(Account(*row[:3]), TableRound(*row[3:5]), row[5]) for row in rows]


def refund_all(tx: Txn, table_id: int) -> int:
    """Return every stake on a table, without reading the table, and say how many there were."""
    held = stakes(tx, table_id)
    for account, lying_on, amount in held:
        unstake(tx, account, lying_on, amount, Reason.REFUND)
    return len(held)


def close_purse(tx: Txn, guild_id: int, purse: str) -> None:
    """Delete everyone's account of this purse, with its entries."""
    tx.run("DELETE FROM accounts WHERE guild_id = ? AND purse = ?", guild_id, purse)


def movements(tx: Txn, account: Account, skip: int, limit: int) -> list[Movement]:
    """List an account's entries, newest first, leaving out bets and their payouts."""
    rows = tx.rows(
        f"SELECT amount, reason, at, other_id, note, key FROM entries WHERE account_id = {ACCOUNT_ID} "
        "AND in_play = 0 ORDER BY id DESC LIMIT ? OFFSET ?",
        *(*account, limit, skip),
    )
    return [Movement(amount, Reason(reason), *rest) for amount, reason, *rest in rows]


def given_since(tx: Txn, account: Account, since: float) -> int:
    """Add up a player's gifts since a time, and what counts as one.

    That is their stakes in duels, unless refunded, and their buy-ins to players' own tournaments still open then.
    """
    gifts = (
        f"SELECT sum(amount) FROM entries WHERE account_id = {ACCOUNT_ID} AND at > ? "
        f"AND reason IN ('{Reason.GIFT_SENT}', '{Reason.DUEL_STAKE}') "
        f"AND NOT EXISTS (SELECT 1 FROM entries AS back WHERE back.key = entries.key || ':{Reason.REFUND}')"
    )
    buy_ins = (
        "SELECT sum(given) FROM entrants JOIN tournaments ON tournaments.id = tournament_id "
        "WHERE entrants.guild_id = ?1 AND user_id = ?2 AND coalesce(ended_at > ?3, 1)"
    )
    return tx.number(buy_ins, *account[:2], since) - tx.number(gifts, *account, since)
