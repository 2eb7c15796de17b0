"""What each player has achieved. It outlasts seasons."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.store.casinos.players import THIS_PLAYER, Player
from bot.store.ledger import Account, TableRound
from bot.store.stored_data import (
    player_table,
)
from bot.store.transactions import Txn

MAX_NAMED = 3
NEWS_SECONDS = 900  # so that a table which is opened again tomorrow does not tell of today's


class Achievement(StrEnum):
    """The values are stored."""

    NATURAL = "natural"
    ACE_AND_JACK_OF_SPADES = "ace and jack of spades"
    THREE_SEVENS = "three sevens"
    SIX_SEVEN_EIGHT = "six seven eight"
    FIVE_CARD_21 = "five-card 21"
    SIX_CARD_WIN = "six-card win"
    SPLIT_SWEPT = "split swept"
    SPLIT_ACES_TO_21 = "split aces to 21"
    DOUBLE_AFTER_SPLIT = "double after split"
    DOUBLE_TO_21 = "double to 21"
    SOFT_DOUBLE = "soft double"
    SIXTEEN_TO_21 = "16 to 21"
    BEAT_20 = "beat 20"
    TABLE_SWEPT = "table swept"
    FIVE_WINS = "5 wins in a row"
    TEN_WINS = "10 wins in a row"
    RUN_OF_25 = "25 right in a row"
    RUN_OF_100 = "100 right in a row"
    SOFT_18_HIT = "soft 18 hit"
    BY_THE_COUNT = "by the count"
    AGAINST_THE_CROWD = "against the crowd"
    FINAL_TABLE = "final table"
    CHAMPION = "champion"
    PERFECT_STRATEGY = "perfect strategy"
    PERFECT_RUNNING_COUNT = "perfect running count"
    PERFECT_TRUE_COUNT = "perfect true count"
    PERFECT_COUNT_PLAYS = "perfect count plays"
    PERFECT_TEN = "perfect ten"
    WEEK_OF_TENS = "week of tens"
    LEAK_PLUGGED = "leak plugged"
    WEEK_OF_DAILIES = "7 dailies in a row"
    MONTH_OF_DAILIES = "30 dailies in a row"


class Award(NamedTuple):
    achievement: Achievement
    players: tuple[Player, ...]  # the first few
    more: int


def award(
    tx: Txn, whose: Account, earned: Iterable[Achievement], told_until: TableRound | None = None
) -> list[Achievement]:
    """Returns those that are new. A table tells of them in its results, up to that round's."""
    sql = (
        "INSERT OR IGNORE INTO achievements (guild_id, user_id, name, at, table_id, told_until) "
        f"SELECT guild_id, user_id, ?, ?, ?, ? FROM players WHERE {THIS_PLAYER} AND NOT erasing"
    )
    return [each for each in earned if tx.run(sql, each, tx.now, *told_until or (None, None), *whose[:2]).rowcount]


def award_at(tx: Txn, whose: Account, earned: Iterable[Achievement], table_id: int) -> bool:
    """From outside a round. The table may have moved on, so its next result tells of them too. True if any is new."""
    following = TableRound(table_id, tx.number("SELECT round + 1 FROM tables WHERE id = ?", table_id))
    return bool(award(tx, whose, earned, following))


def of(tx: Txn, whose: Account) -> list[Achievement]:
    """The latest first."""
    rows = tx.rows(f"SELECT name FROM achievements WHERE {THIS_PLAYER} ORDER BY at DESC, name", *whose[:2])
    return [Achievement(name) for (name,) in rows]


def to_tell(tx: Txn, guild_id: int, result: TableRound) -> tuple[Award, ...]:
    here = "table_id = ? AND told_until >= ? AND +achievements.guild_id = ? AND at > ?"
    values = *result, guild_id, tx.now - NEWS_SECONDS
    awards = []
    for name, count in tx.rows(f"SELECT name, count(*) FROM achievements WHERE {here} GROUP BY name", *values):
        named = tx.rows(
            "SELECT user_id, players.name, handle FROM achievements CROSS JOIN players USING (guild_id, user_id) "
            f"WHERE {here} AND achievements.name = ? LIMIT {MAX_NAMED}",
            *(*values, name),
        )
        awards.append(Award(Achievement(name), tuple(Player(*row) for row in named), count - len(named)))
    return tuple(awards)


def faults(tx: Txn) -> Iterator[str]:
    known = ", ".join("?" * len(Achievement))
    rows = tx.rows(f"SELECT guild_id, user_id FROM achievements WHERE name NOT IN ({known})", *Achievement)
    for guild_id, user_id in rows:
        yield f"server={guild_id} player={user_id}: they hold an achievement that does not exist"


TABLES = (player_table("achievements", "guild_id, user_id, name"),)
