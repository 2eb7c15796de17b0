"""Finds retired shoes, whose seeds are no longer secret, and their proofs."""

from typing import NamedTuple

from msgspec import json

from bot.features.fairness.refusals import NoSuchShoe
from bot.features.fairness.rules import DealtRound, Proof
from bot.game.shoe import Shoe
from bot.place import Place
from bot.store.play import records
from bot.store.transactions import Txn

ROUNDS_SEARCHED = 300  # of a player's latest, for shoes that name no channel


class Retired(NamedTuple):
    table_id: int
    proof: Proof


def latest(tx: Txn, place: Place, user_id: int, most: int) -> list[tuple[str, int, int]]:
    """List the hash, first round and last round of retired shoes, newest first.

    They are the channel's, and those that name no channel and dealt this player's latest rounds.
    """
    return tx.rows(
        """SELECT hash, first_round, last_round FROM shoes WHERE rowid IN (
            SELECT * FROM (SELECT rowid FROM shoes WHERE guild_id = ?1 AND channel_id = ?2 ORDER BY rowid DESC LIMIT ?4)
            UNION SELECT (
                SELECT rowid FROM shoes WHERE guild_id = ?1 AND table_id = rounds.table_id AND first_round <= number
                ORDER BY first_round DESC LIMIT 1
            ) FROM rounds WHERE NOT channel_id AND id IN (
                SELECT round_id FROM plays WHERE guild_id = ?1 AND user_id = ?3 ORDER BY round_id DESC LIMIT ?5
            )
        ) ORDER BY rowid DESC LIMIT ?4""",
        *(place.guild_id, place.channel_id, user_id, most, ROUNDS_SEARCHED),
    )


def retired(tx: Txn, guild_id: int, hash_start: str) -> Retired:
    """Build the proof of the retired shoe whose hash begins so.

    Its cards are those that the rounds recorded, not the shoe derived again, or it would prove nothing.
    """
    row = tx.row(
        "SELECT table_id, first_round, last_round, method, hash, shoe FROM shoes "
        "WHERE guild_id = ?1 AND hash BETWEEN ?2 AND ?2 || 'g' LIMIT 1",
        *(guild_id, hash_start),
    )
    if not row:
        raise NoSuchShoe
    table_id, first, last, method, shown, shoe = row
    rounds = tx.rows(
        "SELECT number, record FROM rounds WHERE guild_id = ? AND table_id = ? AND number BETWEEN ? AND ? "
        "ORDER BY number",
        *(guild_id, table_id, first, last),
    )
    dealt = tuple(DealtRound(number, records.read(record).cards) for number, record in rounds)
    return Retired(table_id, Proof(method, shown, json.decode(shoe, type=Shoe), dealt))
