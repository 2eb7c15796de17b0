"""Each player's figures for the week, which are kept for a while after it has turned."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.features.standings.store.weeks import sweep_old_weeks, week_at
from bot.store.casinos import holdovers
from bot.store.casinos.players import THIS_PLAYER
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.transactions import Txn

_LOSSES = "week's losses"  # a kind of holdover
_THEIR_WEEK = f"{THIS_PLAYER} AND week = ?"
_SEEN = (
    "week_stats INDEXED BY week_stats_by_net WHERE week = ? AND guild_id = ? AND played_in_public "
    "AND user_id NOT IN (SELECT value FROM json_each(?))"
)


class WeekStats(NamedTuple):
    user_id: int
    net: int
    decisions: int
    correct: int


def add_round(tx: Txn, account: Account, net: int, is_private: bool) -> None:
    week = week_at(tx, account.guild_id, tx.now).number
    sql = f"UPDATE week_stats SET net = net + ?, played_in_public = played_in_public OR ? WHERE {_THEIR_WEEK}"
    if not tx.run(sql, net, not is_private, *account[:2], week).rowcount:
        held = holdovers.take(tx, account, _LOSSES)
        loss, mistakes = held[1:] if held[:1] == [week] else (0, 0)
        tx.run(
            "INSERT INTO week_stats (guild_id, user_id, week, net, decisions, played_in_public) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            *(*account[:2], week, loss + net, mistakes, not is_private),
        )


def add_decisions(tx: Txn, account: Account, played_at: float, decisions: int, correct: int) -> None:
    sql = f"UPDATE week_stats SET decisions = decisions + ?, correct = correct + ? WHERE {_THEIR_WEEK}"
    tx.run(sql, decisions, correct, *account[:2], week_at(tx, account.guild_id, played_at).number)


def hold_over_losses(tx: Txn, account: Account) -> None:
    """Keep the week's loss and mistakes. What was won, and done right, goes with the rest of the player's data."""
    week = week_at(tx, account.guild_id, tx.now)
    sql = f"SELECT min(net, 0), decisions - correct FROM week_stats WHERE {_THEIR_WEEK}"
    if any(figures := tx.row(sql, *account[:2], week.number) or ()):
        until = week.ends_at + DAY  # a new time zone may move the week's end
        holdovers.keep(tx, account, _LOSSES, [week.number, *figures], until)


def _seen_in(tx: Txn, guild_id: int, week: int, hidden: Collection[int], rest: str) -> list[WeekStats]:
    sql = f"SELECT {', '.join(WeekStats._fields)} FROM {_SEEN} {rest}"
    return list(map(WeekStats._make, tx.rows(sql, week, guild_id, json.dumps(list(hidden)))))


def players_of_week(tx: Txn, guild_id: int, week: int, hidden: Collection[int]) -> int:
    return tx.number(f"SELECT count(*) FROM {_SEEN}", week, guild_id, json.dumps(list(hidden)))


def leaders_of_week(tx: Txn, guild_id: int, week: int, hidden: Collection[int], limit: int) -> list[WeekStats]:
    """List a week's players by their winnings, without the hidden and those who played only in private."""
    return _seen_in(tx, guild_id, week, hidden, f"ORDER BY net DESC, user_id LIMIT {limit}")


def most_accurate_of_week(
    tx: Txn, guild_id: int, week: int, hidden: Collection[int], min_decisions: int
) -> WeekStats | None:
    """Return the most accurate of the same players, and of several the one who made the most decisions."""
    order = "1.0 * correct / decisions DESC, decisions DESC, user_id"
    found = _seen_in(tx, guild_id, week, hidden, f"AND decisions >= {min_decisions} ORDER BY {order} LIMIT 1")
    return found[0] if found else None


def sweep_some(tx: Txn) -> bool:
    return sweep_old_weeks(tx, "week_stats", "guild_id, user_id, week")
