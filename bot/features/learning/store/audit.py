"""Checks that drills can be gone on with and are scored as answered, and that charts make sense."""

from collections.abc import Iterator

from msgspec import DecodeError

from bot.features.learning.store import drills
from bot.store.jobs import BEING_PURGED
from bot.store.transactions import Txn


def _is_sound(stored: str, score: int | None) -> bool:
    try:
        drill = drills.read(stored)
    except DecodeError:
        return False
    return all(each.answer in each.question.options for each in drill.answered) and drill.score == score


def _faults(tx: Txn) -> Iterator[tuple[int, int, str]]:
    for guild_id, user_id, stored, score in tx.connection.execute("SELECT guild_id, user_id, drill, score FROM drills"):
        if not _is_sound(stored, score):
            yield guild_id, user_id, "a drill cannot be read, or its score is not that of its answers"
    yield from tx.rows(
        f"""SELECT guild_id, user_id, 'their chart holds more decisions than they have made'
        FROM skills LEFT JOIN learners USING (guild_id, user_id) WHERE guild_id NOT IN {BEING_PURGED}
        GROUP BY guild_id, user_id HAVING sum(seen) > coalesce(max(decisions), 0) OR max(wrong + streak > seen)"""
    )
    yield from tx.rows(
        """SELECT guild_id, user_id, 'they have practised more decisions than they have made'
        FROM learners WHERE NOT practised BETWEEN practised_right AND decisions"""
    )


def faults(tx: Txn) -> Iterator[str]:
    return (f"server={guild_id} player={user_id}: {fault}" for guild_id, user_id, fault in _faults(tx))
