"""Finished rounds, and who sat where in them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from bot.game.record import Record, Stakes
from bot.game.shoe import METHOD, Shoe, commitment
from bot.place import Place
from bot.store.casinos.players import NOBODY, THIS_PLAYER, Player
from bot.store.ledger import Account, TableRound
from bot.store.play import records
from bot.store.refusals import NoSuchRound
from bot.store.transactions import Txn

_ROUNDS_SEARCHED = 300
_PLAYS = (
    "SELECT p.guild_id, user_id, id, channel_id, number, at, seat, balance, p.record NOT NULL, "
    "coalesce(p.record, rounds.record) FROM plays AS p"
)
_ADD_PLAY = (
    "INSERT INTO plays (guild_id, user_id, round_id, seat, balance, graded, record) VALUES (?, ?, ?, ?, ?, ?, ?)"
)


class Play(NamedTuple):
    """One player's round."""

    guild_id: int
    user_id: int
    round_id: int
    channel_id: int
    number: int
    at: float
    seat: int
    balance: int | None
    was_in_crowd: bool
    record: Record


def add(tx: Txn, place: Place, played: TableRound, record: Record, seated: Sequence[tuple[int, int | None]]) -> int:
    """Store a finished round, and return its id.

    `seated` has each seat's player, with what they own afterwards if the round was for chips.
    """
    round_id = tx.run(
        "INSERT INTO rounds (guild_id, channel_id, table_id, number, at, record) VALUES (?, ?, ?, ?, ?, ?)",
        *(place.guild_id, place.channel_id, *played, tx.now, records.write(record)),
    ).lastrowid
    assert round_id
    for seat, (user_id, balance) in enumerate(seated):
        needs_no_grade = record.stakes is Stakes.TOURNAMENT or seat in record.free_seats
        tx.run(_ADD_PLAY, place.guild_id, user_id, round_id, seat, balance, needs_no_grade, None)
    return round_id


def add_to_crowd(tx: Txn, account: Account, round_id: int, record: Record, balance: int | None) -> None:
    """Store one player's part in a crowd's round. `record` is that part, as a round with one seat."""
    tx.run(_ADD_PLAY, *account[:2], round_id, 0, balance, False, records.write(record))


def record_of(tx: Txn, round_id: int) -> Record | None:
    """Return a round's record, or None once it has been pruned."""
    row = tx.row("SELECT record FROM rounds WHERE id = ?", round_id)
    return records.read(row[0]) if row else None


def _plays(tx: Txn, condition: str, *values: object, index: str = "") -> list[Play]:
    rows = tx.rows(f"{_PLAYS} {index} CROSS JOIN rounds ON id = round_id WHERE {condition}", *values)
    return [Play._make((*row[:-1], records.read(row[-1]))) for row in rows]


def recent(tx: Txn, guild_id: int, user_id: int, skip: int, limit: int) -> list[Play]:
    return _plays(tx, f"p.{THIS_PLAYER} ORDER BY round_id DESC LIMIT ? OFFSET ?", guild_id, user_id, limit, skip)


def play(tx: Txn, guild_id: int, user_id: int, round_id: int) -> Play:
    if not (found := _plays(tx, f"p.{THIS_PLAYER} AND round_id = ?", guild_id, user_id, round_id)):
        raise NoSuchRound
    return found[0]


def play_at(tx: Txn, account: Account, played: TableRound) -> Play:
    this = "SELECT id FROM rounds WHERE guild_id = ? AND table_id = ? AND number = ?"
    return play(tx, *account[:2], tx.number(this, account.guild_id, *played))


def latest_at(tx: Txn, account: Account, table_id: int) -> Play | None:
    """Return a player's latest round at a table, unless they have played very many elsewhere since."""
    latest = f"SELECT round_id FROM plays WHERE {THIS_PLAYER} ORDER BY round_id DESC LIMIT {_ROUNDS_SEARCHED}"
    here = f"SELECT max(id) FROM rounds WHERE id IN ({latest}) AND +table_id = ?"
    return play(tx, *account[:2], round_id) if (round_id := tx.number(here, *account[:2], table_id)) else None


def ungraded(tx: Txn, limit: int, of: Account | int | None = None) -> list[Play]:
    """List rounds that await their grade: anybody's, a player's, or those of the casino with this id."""
    values = of[:2] if isinstance(of, Account) else () if of is None else (of,)
    whose = "".join(f" AND p.{column} = ?" for column in ("guild_id", "user_id")[: len(values)])
    return _plays(tx, f"NOT graded{whose} LIMIT ?", *values, limit, index="INDEXED BY plays_to_grade")


def mark_graded(tx: Txn, graded: Play) -> bool:
    """Mark a round as graded. Return False if it was already, or if its player or season has gone meanwhile."""
    sql = f"UPDATE plays SET graded = 1 WHERE {THIS_PLAYER} AND round_id = ? AND NOT graded"
    return bool(tx.run(sql, graded.guild_id, graded.user_id, graded.round_id).rowcount)


def last_number(tx: Txn, guild_id: int, table_id: int) -> int:
    """Return the number of a table's latest finished round, or 0 if it has none."""
    return tx.number("SELECT max(number) FROM rounds WHERE guild_id = ? AND table_id = ?", guild_id, table_id)


def table_of(tx: Txn, round_id: int) -> int:
    return tx.number("SELECT table_id FROM rounds WHERE id = ?", round_id)


def players_in(tx: Txn, played: Play) -> list[Player]:
    rows = tx.rows(
        "SELECT seat, user_id, name, handle FROM plays JOIN players USING (guild_id, user_id) "
        "WHERE round_id = ? AND (record IS NULL OR user_id = ?)",
        *(played.round_id, played.user_id),
    )
    known = {seat: Player(*player) for seat, *player in rows}
    return [known.get(seat, NOBODY) for seat in range(len(played.record.seats))]


def bankroll(tx: Txn, guild_id: int, user_id: int, limit: int) -> list[int]:
    """List the balance after each of a player's latest rounds for chips, oldest first, led by the one before them."""
    played = _plays(
        tx, f"p.{THIS_PLAYER} AND balance NOT NULL ORDER BY round_id DESC LIMIT ?", guild_id, user_id, limit
    )
    balances = [each.balance or 0 for each in reversed(played)]
    return [max(0, balances[0] - played[-1].record.net(played[-1].seat)), *balances] if played else []


def retire_shoe(tx: Txn, place: Place, table_id: int, shoe: Shoe, first_round: int, last_round: int) -> None:
    """Store a shoe that has left play, after which its seed is no longer secret."""
    tx.run(
        "INSERT INTO shoes (guild_id, channel_id, table_id, first_round, last_round, method, hash, shoe) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(place.guild_id, place.channel_id, table_id, first_round, last_round),
        *(METHOD, commitment(shoe.seed), json.encode(shoe).decode()),
    )
