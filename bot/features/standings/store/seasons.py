"""The end of a season, a few players at a time, and when the next is due."""

from typing import NamedTuple

from bot.features.standings.store import careers
from bot.features.standings.store.leaderboards import SEASONAL, definition
from bot.features.standings.store.weeks import week_at
from bot.place import Place
from bot.store import jobs
from bot.store.casinos import guilds
from bot.store.casinos.economy import economy_of
from bot.store.jobs import LongJob
from bot.store.ledger import WALLET, Reason
from bot.store.transactions import Txn


class Monthly(NamedTuple):
    ends_at: float
    channel_id: int


def count_players(tx: Txn, guild_id: int) -> int:
    return tx.number("SELECT count(*) FROM players WHERE guild_id = ?", guild_id)


def roll_over_some(tx: Txn, job: LongJob, starting: int) -> list[int]:
    """Keep the next players' standings, start them afresh, and return who they were."""
    following = "SELECT user_id FROM players WHERE guild_id = ? AND user_id > ? ORDER BY user_id LIMIT ?"
    if not (user_ids := [user_id for (user_id,) in tx.rows(following, job.guild_id, job.cursor, jobs.SLICE)]):
        return []
    these, bounds = "guild_id = ?1 AND user_id BETWEEN ?2 AND ?3", (job.guild_id, user_ids[0], user_ids[-1])
    for board in SEASONAL:
        value, source, condition = definition(tx, job.guild_id, board, job.started_at)
        tx.run(  # the plus keeps SQLite from walking the whole board by its own index
            "INSERT INTO standings (guild_id, user_id, season, board, value) "
            f"SELECT ?1, user_id, ?4, ?5, {value} FROM {source} WHERE {these} AND +{condition}",
            *(*bounds, job.subject, board),
        )
    tx.run(
        "INSERT INTO entries (account_id, amount, reason, in_play, at) SELECT id, ?4 - balance, ?5, 0, ?6 "
        f"FROM accounts WHERE {these} AND +purse = '{WALLET}' AND balance != ?4",
        *(*bounds, starting, Reason.SEASON, tx.now),
    )
    careers.add_season(tx, *bounds)
    for table in ("stats", "habits"):
        tx.run(f"DELETE FROM {table} WHERE {these}", *bounds)
    this_week = week_at(tx, job.guild_id, job.started_at).number  # the last may still be waiting for its post
    tx.run(f"DELETE FROM week_stats WHERE {these} AND +week >= ?4", *bounds, this_week)
    tx.run(f"UPDATE plays INDEXED BY plays_to_grade SET graded = 1 WHERE {these} AND NOT graded", *bounds)
    tx.run(f"UPDATE players SET unplayed = 0 WHERE {these} AND unplayed", *bounds)
    return user_ids


def _set(tx: Txn, guild_id: int, columns: str, *values: object) -> None:
    guilds.ensure(tx, guild_id)
    tx.run(f"UPDATE guilds SET {columns} WHERE guild_id = ?", *values, guild_id)


def season_slice(tx: Txn, job: LongJob) -> LongJob | None:
    """Start some more players afresh, and begin the next season after the last of them."""
    if not (going_on := job.after(roll_over_some(tx, job, economy_of(tx, job.guild_id).starting))):
        _set(tx, job.guild_id, "season = ?, season_began_at = ?", job.subject + 1, tx.now)
    return going_on


def monthly(tx: Txn, guild_id: int) -> Monthly | None:
    row = tx.row("SELECT season_ends_at, season_channel FROM guilds WHERE guild_id = ? AND season_ends_at", guild_id)
    return Monthly._make(row) if row else None


def set_monthly(tx: Txn, guild_id: int, chosen: Monthly | None) -> None:
    _set(tx, guild_id, "season_ends_at = ?, season_channel = ?", *chosen or (None, None))


def due(tx: Txn) -> list[int]:
    """List the servers whose monthly season has run its time."""
    rows = tx.rows("SELECT guild_id FROM guilds WHERE season_ends_at <= ? AND removed_at IS NULL", tx.now)
    return [guild_id for (guild_id,) in rows]


def set_announcement(tx: Txn, guild_id: int, channel_id: int | None) -> None:
    _set(tx, guild_id, "announce_in = ?", channel_id)


def to_announce(tx: Txn) -> list[tuple[Place, int]]:
    """List the channels that wait for a podium, each with the season that has ended."""
    done = "announce_in NOT NULL AND guild_id NOT IN (SELECT guild_id FROM jobs)"
    rows = tx.rows(f"SELECT guild_id, announce_in, season - 1 FROM guilds WHERE {done}")
    return [(Place(guild_id, channel_id), season) for guild_id, channel_id, season in rows]
