"""Finished rounds, and who sat where in them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from bot.game.record import Record, Stakes
from bot.store import bank, stats
from bot.store.database import Txn
from bot.store.house import Place
from bot.store.ledger import Account
from bot.store.players import NOBODY, THIS_PLAYER, Player
from bot.store.refusals import NoSuchRound

RECORD = json.Decoder(Record)
_PLAYS = "SELECT p.guild_id, user_id, id, channel_id, number, at, seat, balance, record FROM plays AS p"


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
    record: Record


def add(tx: Txn, place: Place, number: int, record: Record, user_ids: Sequence[int], balances: Sequence[int]) -> int:
    round_id = tx.run(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?)", *place[:2], number, tx.now, json.encode(record).decode()
    ).lastrowid
    assert round_id
    for_chips = record.stakes is Stakes.CHIPS
    for seat, user_id in enumerate(user_ids):
        tx.run(
            "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?)",
            *(place.guild_id, user_id, round_id, seat, balances[seat] if for_chips else None, not for_chips),
        )
        if for_chips:
            stats.add_round(tx, place.guild_id, user_id, record.net(seat), record.seats[seat].hands[0].is_blackjack)
            bank.note_played(tx, Account(place.guild_id, user_id), record.seats[seat].staked)
    return round_id


def _plays(tx: Txn, condition: str, *values: object, index: str = "") -> list[Play]:
    rows = tx.rows(f"{_PLAYS} {index} CROSS JOIN rounds ON id = round_id WHERE {condition}", *values)
    return [Play._make((*row[:-1], RECORD.decode(row[-1]))) for row in rows]


def recent(tx: Txn, guild_id: int, user_id: int, skip: int, most: int) -> list[Play]:
    return _plays(tx, f"p.{THIS_PLAYER} ORDER BY round_id DESC LIMIT ? OFFSET ?", guild_id, user_id, most, skip)


def play(tx: Txn, guild_id: int, user_id: int, round_id: int) -> Play:
    if not (found := _plays(tx, f"p.{THIS_PLAYER} AND round_id = ?", guild_id, user_id, round_id)):
        raise NoSuchRound
    return found[0]


def ungraded(tx: Txn, most: int, of: Account | None = None) -> list[Play]:
    whose, values = (f"AND p.{THIS_PLAYER}", of[:2]) if of else ("", ())
    return _plays(tx, f"NOT graded {whose} LIMIT ?", *values, most, index="INDEXED BY plays_to_grade")


def players_in(tx: Txn, played: Play) -> list[Player]:
    rows = tx.rows(
        "SELECT seat, user_id, name, handle FROM plays JOIN players USING (guild_id, user_id) WHERE round_id = ?",
        played.round_id,
    )
    known = {seat: Player(*player) for seat, *player in rows}
    return [known.get(seat, NOBODY) for seat in range(len(played.record.seats))]


def bankroll(tx: Txn, guild_id: int, user_id: int, most: int) -> list[int]:
    """The balance after each of a player's latest rounds for chips, oldest first, led by the one before them."""
    played = _plays(tx, f"p.{THIS_PLAYER} AND balance NOT NULL ORDER BY round_id DESC LIMIT ?", guild_id, user_id, most)
    balances = [each.balance or 0 for each in reversed(played)]
    return [max(0, balances[0] - played[-1].record.net(played[-1].seat)), *balances] if played else []
