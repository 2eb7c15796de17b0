"""What each player has achieved. It outlasts seasons."""

from collections.abc import Iterable, Iterator

from bot.features.achievements.catalogue import Achievement
from bot.store.casinos.players import THIS_PLAYER, Player
from bot.store.ledger import Account, TableRound
from bot.store.stored_data import player_table
from bot.store.transactions import Txn
from bot.tables.hooks import Award

MAX_NAMED = 3  # of the players who earn the same one together; the rest are counted


def award(
    tx: Txn, whose: Account, earned: Iterable[Achievement], told_until: TableRound | None = None, at: float = 0
) -> list[Achievement]:
    """Award achievements, and return those that are new. A table tells of them up to the round `told_until`."""
    sql = (
        "INSERT OR IGNORE INTO achievements (guild_id, user_id, name, at, table_id, told_until) "
        f"SELECT guild_id, user_id, ?, ?, ?, ? FROM players WHERE {THIS_PLAYER} AND NOT erasing"
    )
    return [
        each for each in earned if tx.run(sql, each, at or tx.now, *told_until or (None, None), *whose[:2]).rowcount
    ]


def award_at(tx: Txn, whose: Account, earned: Iterable[Achievement], table_id: int, at: float = 0) -> bool:
    """Award achievements from outside a round, as earned `at` that time or else now, and say whether any is new.

    The table may have moved on meanwhile, so its next result tells of them too.
    """
    following = TableRound(table_id, tx.number("SELECT round + 1 FROM tables WHERE id = ?", table_id))
    return bool(award(tx, whose, earned, following, at))


def earned_by(tx: Txn, whose: Account) -> list[Achievement]:
    """List a player's achievements, the latest first."""
    rows = tx.rows(f"SELECT name FROM achievements WHERE {THIS_PLAYER} ORDER BY at DESC, name", *whose[:2])
    return [Achievement(name) for (name,) in rows]


def to_tell(tx: Txn, guild_id: int, result: TableRound, opened_at: float) -> Iterator[Award]:
    """Yield the achievements that a table tells of beside this round's result: none from before it last opened."""
    here = "table_id = ? AND told_until >= ? AND +achievements.guild_id = ? AND at >= ?"
    values = *result, guild_id, opened_at
    for name, count in tx.rows(f"SELECT name, count(*) FROM achievements WHERE {here} GROUP BY name", *values):
        named = tx.rows(
            "SELECT user_id, players.name, handle FROM achievements CROSS JOIN players USING (guild_id, user_id) "
            f"WHERE {here} AND achievements.name = ? LIMIT {MAX_NAMED}",
            *(*values, name),
        )
        earned = Achievement(name)
        yield Award(earned.label, earned.feat, tuple(Player(*row) for row in named), count - len(named))


def faults(tx: Txn) -> Iterator[str]:
    known = ", ".join("?" * len(Achievement))
    rows = tx.rows(f"SELECT guild_id, user_id FROM achievements WHERE name NOT IN ({known})", *Achievement)
    for guild_id, user_id in rows:
        yield f"server={guild_id} player={user_id}: they hold an achievement that does not exist"


TABLES = (player_table("achievements", "guild_id, user_id, name"),)
