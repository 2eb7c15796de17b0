"""Brings back the times that a wrong clock left in the future, where they would block things until that date.

What is said to have happened in the future counts as having happened now. So a claim of free chips still counts, and
a ban or a break keeps its length. A deadline comes back to the furthest that it could have been set today.
"""

from typing import Any, NamedTuple

from bot.store import jobs
from bot.store.database import Database
from bot.store.days import DAY
from bot.store.transactions import Txn

SLACK_SECONDS = 300  # by which two sound clocks may differ
ROWS_A_SCAN = 10_000
_DAILY_FROM = ", daily_from = daily_from - daily_at + :now"


class TimeColumn(NamedTuple):
    table: str
    name: str
    latest: str = ":now"  # in SQL, the most that it can rightly hold
    moved_with_it: str = ""
    only_where: str = "1"

    @property
    def is_too_late(self) -> str:
        latest = self.latest.replace(":now", f"(:now + {SLACK_SECONDS})")
        return f"{self.only_where} AND CAST({self.name} AS REAL) > {latest}"


def _past(table: str, *names: str) -> list[TimeColumn]:
    return [TimeColumn(table, name) for name in names]


# Those that block a player come first, and the tables that grow with history last.
COLUMNS = (
    TimeColumn("players", "daily_at", moved_with_it=_DAILY_FROM),
    *_past("players", "seen_at"),
    TimeColumn("players", "top_up_from", f":now + {DAY}"),  # a deletion after a gift bars it for a day
    TimeColumn("erased", "daily_at", moved_with_it=_DAILY_FROM),
    *_past("erased", "at"),
    TimeColumn("erased", "top_up_from", f":now + {DAY}"),
    TimeColumn("holdovers", "until", f":now + {10 * DAY}"),  # a week and a day, in any time zone
    TimeColumn("bans", "at", moved_with_it=", until = until - at + :now"),
    TimeColumn("breaks", "at", moved_with_it=", until = until - at + :now"),
    TimeColumn("players", "streak_kept_until", f":now + {30 * DAY}"),  # the longest break
    *_past("guilds", "removed_at", "used_without_bot_at", "season_began_at"),
    TimeColumn("guilds", "season_ends_at", f":now + {32 * DAY}"),  # a month, in any time zone
    TimeColumn("guilds", "held_week_ends_at", f":now + {10 * DAY}", moved_with_it=", held_week = 0"),
    TimeColumn("players", "played_on", f"CAST(:now / {DAY} AS INTEGER)"),
    TimeColumn("facts", "value", f":now + {DAY}", only_where="(name LIKE 'alerted: %' OR name = 'emojis refused')"),
    TimeColumn("learners", "ten_day", f"CAST(:now / {DAY} AS INTEGER)"),
    TimeColumn("weekly_posts", "week", f"CAST(:now / {7 * DAY} AS INTEGER)"),
    *_past("weekly_posts", "tried_at"),
    *_past("tables", "used_at"),
    *_past("imports", "at"),
    *_past("jobs", "started_at"),
    *_past("evenings", "ended_at"),
    *_past("tournaments", "ended_at", "role_pinged_at"),
    *_past("entrants", "joined_at", "scored_at"),
    *_past("duels", "started_at", "ended_at"),
    *_past("purchases", "at", "refunded_at"),
    TimeColumn("role_terms", "began_at", moved_with_it=", ends_at = ends_at - began_at + :now"),
    *_past("achievements", "at"),
    *_past("admin_log", "at"),
    *_past("gifts", "at"),
    *_past("entries", "at"),
    *_past("rounds", "at"),
)


def _key(tx: Txn, table: str) -> list[str]:
    return [name for (name,) in tx.rows("SELECT name FROM pragma_table_info(?) WHERE pk", table)]


def _find(tx: Txn, column: TimeColumn) -> list[dict[str, Any]]:
    key = _key(tx, column.table)
    sql = f"SELECT {', '.join(key)} FROM {column.table} WHERE {column.is_too_late} LIMIT {ROWS_A_SCAN}"
    return [dict(zip(key, row, strict=True)) for row in tx.connection.execute(sql, {"now": tx.now})]


def _move(tx: Txn, column: TimeColumn, rows: list[dict[str, Any]]) -> None:
    this = " AND ".join(f"{name} = :{name}" for name in rows[0])
    tx.connection.executemany(
        f"UPDATE {column.table} SET {column.name} = {column.latest}{column.moved_with_it} "
        f"WHERE {this} AND {column.is_too_late}",
        [row | {"now": tx.now} for row in rows],
    )


async def bring_back(database: Database) -> int:
    """Return how many times were moved. The date must be confirmed, or a slow clock would hand out chips again."""
    moved = 0
    for column in COLUMNS:
        while rows := await database.scan(_find, column):
            for start in range(0, len(rows), jobs.SLICE):
                await database.run_slice(_move, column, rows[start : start + jobs.SLICE])
            moved += len(rows)
    return moved
