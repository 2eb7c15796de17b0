"""Each day's totals, added up as chips move, so that reading them never scans history and pruning loses none.

A trigger adds every entry of a wallet to `flows`. So a casino's flows add up to its wallets.
"""

from collections.abc import Iterator

from bot.game.chips import in_chips
from bot.store.casinos.players import THIS_PLAYER
from bot.store.days import day_of
from bot.store.jobs import BEING_PURGED
from bot.store.ledger import ON_TABLES, WALLET, Account, balance
from bot.store.stored_data import server_table
from bot.store.transactions import Txn

DELETED_DATA = "deleted data"  # the one reason of a flow that no entry has
BILLION = 10**9  # totals are added up as billions and the rest, or SQLite's integers could overflow

TABLES = (server_table("flows", "guild_id, day, reason"), server_table("turnouts", "guild_id, day"))

_WALLETS = f"accounts WHERE guild_id = ? AND purse = '{WALLET}'"


def note_active(tx: Txn, account: Account) -> None:
    """Count a player among today's, once."""
    today = day_of(tx.now)
    if tx.run(
        f"UPDATE players SET played_on = ?1 WHERE {THIS_PLAYER} AND played_on != ?1", today, *account[:2]
    ).rowcount:
        tx.run(
            "INSERT INTO turnouts (guild_id, day, players) VALUES (?, ?, 1) "
            "ON CONFLICT DO UPDATE SET players = players + 1",
            *(account.guild_id, today),
        )


def note_deletion(tx: Txn, account: Account) -> None:
    """Take the chips of a wallet that is about to be deleted out of circulation."""
    tx.run(
        "INSERT INTO flows (guild_id, day, reason, billions, rest) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET billions = billions + excluded.billions, rest = rest + excluded.rest",
        *(account.guild_id, day_of(tx.now), DELETED_DATA, *divmod(-balance(tx, account), BILLION)),
    )


def flows_since(tx: Txn, guild_id: int, day: int) -> list[tuple[int, str, int]]:
    """List each day's net amount for each reason."""
    rows = tx.rows("SELECT day, reason, billions, rest FROM flows WHERE guild_id = ? AND day >= ?", guild_id, day)
    return [(each, reason, billions * BILLION + rest) for each, reason, billions, rest in rows]


def turnouts_since(tx: Txn, guild_id: int, day: int) -> dict[int, int]:
    return dict(tx.rows("SELECT day, players FROM turnouts WHERE guild_id = ? AND day >= ?", guild_id, day))


def count_active_since(tx: Txn, guild_id: int, day: int) -> int:
    return tx.number("SELECT count(*) FROM players WHERE guild_id = ? AND played_on >= ?", guild_id, day)


def _count_and_total(tx: Txn, column: str, source: str, guild_id: int) -> tuple[int, int]:
    sql = f"SELECT count(*), sum({column} / {BILLION}), sum({column} % {BILLION}) FROM {source}"
    count, billions, rest = tx.row(sql, guild_id)
    return count, billions * BILLION + rest if count else 0


def wallets(tx: Txn, guild_id: int) -> tuple[int, int]:
    """Return how many wallets there are, and all that is in them."""
    return _count_and_total(tx, "balance", _WALLETS, guild_id)


def staked(tx: Txn, guild_id: int) -> tuple[int, int]:
    """Return the chips that lie on tables as bets, and as tournaments' buy-ins."""
    bets, buy_ins = tx.row(
        "SELECT sum(amount * (round != 0)), sum(amount * (round = 0)) FROM stakes "
        f"CROSS JOIN accounts ON id = account_id WHERE guild_id = ? AND purse = '{WALLET}'",
        guild_id,
    )
    return bets or 0, buy_ins or 0


def count_broke(tx: Txn, guild_id: int, min_bet: int) -> int:
    sql = f"SELECT count(*) FROM {_WALLETS} AND balance < ?2 AND balance + {ON_TABLES} < ?2"
    return tx.number(sql, guild_id, min_bet)


def faults(tx: Txn) -> Iterator[str]:
    """Yield each casino whose flows are wrong. Where balances and entries disagree, the core's audit says so."""
    entries = f"entries WHERE account_id IN (SELECT id FROM {_WALLETS})"
    for (guild_id,) in tx.rows(f"SELECT guild_id FROM guilds WHERE guild_id NOT IN {BEING_PURGED}"):
        flowed, (_, held) = sum(amount for *_, amount in flows_since(tx, guild_id, 0)), wallets(tx, guild_id)
        if flowed != held and flowed != _count_and_total(tx, "amount", entries, guild_id)[1]:
            yield f"server={guild_id}: wallets hold {in_chips(held)}, but the daily totals add up to {in_chips(flowed)}"
