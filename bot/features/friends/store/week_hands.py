"""Each player's most notable public hand of the week, so that the next best stands in for one who is hidden."""

import json
from collections.abc import Collection

from bot.store.ledger import Account, TableRound
from bot.store.play import rounds
from bot.store.play.rounds import Play
from bot.store.stored_data import player_table
from bot.store.transactions import Txn

TABLES = (player_table("week_hands", "guild_id, user_id, week"),)


def keep_if_best(tx: Txn, whose: Account, week: int, score: int, played: TableRound) -> None:
    tx.run(
        "INSERT INTO week_hands (guild_id, user_id, week, score, table_id, round) VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET (score, table_id, round) = (excluded.score, excluded.table_id, excluded.round) "
        "WHERE excluded.score > score",
        *(*whose[:2], week, score, *played),
    )


def best(tx: Txn, guild_id: int, week: int, hidden: Collection[int]) -> Play | None:
    """Return a week's most notable hand whose round has not been pruned, and of several the earliest."""
    row = tx.row(
        "SELECT hand.user_id, rounds.id FROM week_hands AS hand INDEXED BY week_hands_by_score "
        "CROSS JOIN rounds ON (rounds.guild_id, rounds.table_id, number) = (hand.guild_id, hand.table_id, round) "
        "CROSS JOIN plays ON (plays.guild_id, plays.user_id, round_id) = (hand.guild_id, hand.user_id, rounds.id) "
        "WHERE week = ? AND hand.guild_id = ? AND hand.user_id NOT IN (SELECT value FROM json_each(?)) "
        "ORDER BY score DESC, rounds.id, hand.user_id LIMIT 1",
        *(week, guild_id, json.dumps(list(hidden))),
    )
    return rounds.play(tx, guild_id, *row) if row else None
