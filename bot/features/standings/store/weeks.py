"""A server's weeks, which turn as Monday begins in its time zone. Their numbers never go back."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.store import jobs
from bot.store.casinos import guilds
from bot.store.casinos.economy import Economy
from bot.store.days import DAY
from bot.store.transactions import Txn

_FIRST_MONDAY = date(1969, 12, 29)
_USUAL_ZONE = Economy().time_zone


class Week(NamedTuple):
    number: int
    ends_at: float


def _end_of(number: int, zone: str) -> float:
    return datetime.combine(_FIRST_MONDAY + timedelta(weeks=number + 1), time(), ZoneInfo(zone)).timestamp()


def _number_at(moment: float, zone: str) -> int:
    return (datetime.fromtimestamp(moment, ZoneInfo(zone)).date() - _FIRST_MONDAY).days // 7


def week_at(tx: Txn, guild_id: int, moment: float) -> Week:
    sql = "SELECT json_extract(economy, '$.time_zone'), held_week, held_week_ends_at FROM guilds WHERE guild_id = ?"
    zone, held, held_ends_at = tx.row(sql, guild_id) or (None, 0, 0)
    if held and moment < held_ends_at:
        return Week(held, held_ends_at)
    zone = zone or _USUAL_ZONE
    number = max(held + 1, _number_at(moment, zone))
    return Week(number, _end_of(number, zone))


def carry_week_into(tx: Txn, guild_id: int, zone: str) -> None:
    """Keep the week that is under way through a change of time zone. Call it before the new zone is stored.

    The week ends by the new zone, unless either end is within a day: nobody may move the finish once it is near.
    """
    week = week_at(tx, guild_id, tx.now)
    moved = _end_of(week.number, zone)
    ends_at = moved if min(moved, week.ends_at) >= tx.now + DAY else week.ends_at
    guilds.ensure(tx, guild_id)
    tx.run("UPDATE guilds SET held_week = ?, held_week_ends_at = ? WHERE guild_id = ?", week.number, ends_at, guild_id)


def sweep_old_weeks(tx: Txn, table: str, key: str) -> bool:
    """Delete some of a table's rows whose `week` is neither this one nor the last in any time zone.

    Say whether there were any. The date must be confirmed. `key` lists the columns that identify a row.
    """
    in_utc = _number_at(tx.now, "UTC")
    some = f"SELECT {key} FROM {table} WHERE week < ? UNION ALL SELECT {key} FROM {table} WHERE week > ? LIMIT ?"
    sql = f"DELETE FROM {table} WHERE ({key}) IN (SELECT * FROM ({some}))"
    return bool(tx.run(sql, in_utc - 2, in_utc + 1, jobs.max_rows()).rowcount)
