"""This season's gifts, which a moderator can follow and take back even after either player has deleted their data.

The ledger collects what is owed on one that was taken back, since only it sees chips come.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.store import jobs, ledger
from bot.store.casinos import erased, guilds
from bot.store.ledger import GIFT_OF_THIS_SEASON, Account, Reason
from bot.store.transactions import Txn

_SIDES = ("giver_id", "giver_mark"), ("user_id", "receiver_mark")


class Gift(NamedTuple):
    id: int
    giver_id: int | None
    receiver_id: int | None
    amount: int
    giver_mark: str | None  # these two are of whoever has deleted their data since
    receiver_mark: str | None


def send(tx: Txn, giver: Account, receiver: Account, amount: int) -> None:
    ledger.post(tx, giver, -amount, Reason.GIFT_SENT, other_id=receiver.user_id)
    gift_id = ledger.post(tx, receiver, amount, Reason.GIFT_RECEIVED, other_id=giver.user_id)
    season = guilds.current_season(tx, giver.guild_id)
    tx.run(
        "INSERT INTO gifts (id, guild_id, season, at, amount, giver_id, user_id) VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(gift_id, giver.guild_id, season, tx.now, amount, giver.user_id, receiver.user_id),
    )


def _standing(tx: Txn, guild_id: int, which: str, value: object, limit: int) -> list[Gift]:
    rows = tx.rows(
        "SELECT id, giver_id, user_id, amount, giver_mark, receiver_mark FROM gifts "
        f"WHERE guild_id = ? AND {which} = ? AND owed IS NULL AND {GIFT_OF_THIS_SEASON} ORDER BY id DESC LIMIT ?",
        *(guild_id, value, limit),
    )
    return list(map(Gift._make, rows))


def find(tx: Txn, guild_id: int, gift_id: int) -> Gift | None:
    """Return the gift, unless it has been taken back or its season is over."""
    return next(iter(_standing(tx, guild_id, "id", gift_id, 1)), None)


def of_player(tx: Txn, account: Account, limit: int) -> list[Gift]:
    """List the latest gifts, given or received, that could be taken back."""
    whose = account.user_id, erased.mark_of(tx, *account[:2])
    found = {
        gift
        for columns in _SIDES
        for column, value in zip(columns, whose, strict=True)
        for gift in _standing(tx, account.guild_id, column, value, limit)
    }
    return sorted(found, key=lambda gift: gift.id, reverse=True)[:limit]


def take_back(tx: Txn, guild_id: int, gift: Gift) -> int:
    """Make the whole gift owed, collect what the receiver has, and return how much that was."""
    tx.run("UPDATE gifts SET owed = amount WHERE id = ?", gift.id)
    if gift.receiver_id:
        ledger.collect_debts(tx, Account(guild_id, gift.receiver_id))
    return tx.number("SELECT amount - owed FROM gifts WHERE id = ?", gift.id)


def owed_by(tx: Txn, account: Account) -> int:
    return tx.number(
        "SELECT sum(owed) FROM gifts INDEXED BY gifts_owed WHERE guild_id = ? AND owed > 0 "
        f"AND (user_id = ? OR receiver_mark = ?) AND {GIFT_OF_THIS_SEASON}",
        *(*account[:2], erased.mark_of(tx, *account[:2])),
    )


def hold_over(tx: Txn, account: Account) -> None:
    """Put the player's mark on this season's gifts, from which their id is about to go."""
    for user_id, mark in _SIDES:
        tx.run(
            f"UPDATE gifts SET {mark} = ? WHERE guild_id = ? AND {user_id} = ? AND {GIFT_OF_THIS_SEASON}",
            *(erased.mark_of(tx, *account[:2]), *account[:2]),
        )


def held_for(tx: Txn, account: Account) -> int:
    """Add up what has been taken back for a giver since they deleted their data."""
    sql = f"SELECT sum(held) FROM gifts WHERE giver_mark = ? AND {GIFT_OF_THIS_SEASON}"
    return tx.number(sql, erased.mark_of(tx, *account[:2]))


def resume(tx: Txn, account: Account) -> None:
    """Give a player who has come back their gifts again, with what they owe and what was held for them."""
    held, their_mark = held_for(tx, account), erased.mark_of(tx, *account[:2])
    for user_id, mark in _SIDES:
        tx.run(f"UPDATE gifts SET {user_id} = ? WHERE {mark} = ?", account.user_id, their_mark)
    if held:
        tx.run("UPDATE gifts SET held = 0 WHERE giver_mark = ?", their_mark)
        ledger.post(tx, account, held, Reason.GIFT_TAKEN_BACK)


def sweep_some(tx: Txn) -> bool:
    """Delete some gifts of seasons that are over, and say whether there were any."""
    some = (
        "SELECT id FROM guilds CROSS JOIN gifts INDEXED BY gifts_by_season USING (guild_id) "
        "WHERE guilds.season > 1 AND gifts.season < guilds.season LIMIT ?"
    )
    return bool(tx.run(f"DELETE FROM gifts WHERE id IN ({some})", jobs.max_rows()).rowcount)


def prune(tx: Txn, after: int, before: float) -> int | None:
    """Delete a slice of old gifts on which nothing is due, and return the next cursor, or None after the last."""
    rows = tx.rows("SELECT id, at FROM gifts WHERE id > ? ORDER BY id LIMIT ?", after, jobs.SLICE)
    if not (old := [gift_id for gift_id, at in rows if at < before]):
        return None
    settled = "NOT coalesce(owed, 0) AND NOT held"
    tx.run(f"DELETE FROM gifts WHERE id BETWEEN ? AND ? AND at < ? AND {settled}", old[0], old[-1], before)
    return int(old[-1])


def faults(tx: Txn) -> Iterator[str]:
    sound = "held >= 0 AND coalesce(owed, amount) BETWEEN 0 AND amount - held"
    for guild_id, gift_id in tx.rows(f"SELECT guild_id, id FROM gifts WHERE NOT ({sound})"):
        yield f"server={guild_id} gift={gift_id}: what is owed and held does not fit its amount"
