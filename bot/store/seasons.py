"""The end of a season, a few players at a time."""

from bot.store import jobs
from bot.store.jobs import LongJob
from bot.store.leaderboards import Board, definition
from bot.store.ledger import WALLET, Reason
from bot.store.transactions import Txn


def count_players(tx: Txn, guild_id: int) -> int:
    return tx.number("SELECT count(*) FROM players WHERE guild_id = ?", guild_id)


def roll_over_some(tx: Txn, job: LongJob, starting: int) -> list[int]:
    """Keep the next players' standings and start them again. Returns who they were."""
    following = "SELECT user_id FROM players WHERE guild_id = ? AND user_id > ? ORDER BY user_id LIMIT ?"
    if not (user_ids := [user_id for (user_id,) in tx.rows(following, job.guild_id, job.cursor, jobs.SLICE)]):
        return []
    these, bounds = "guild_id = ?1 AND user_id BETWEEN ?2 AND ?3", (job.guild_id, user_ids[0], user_ids[-1])
    for board in Board:
        value, source, condition = definition(board, job.started_at)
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
    for table in ("stats", "habits"):
        tx.run(f"DELETE FROM {table} WHERE {these}", *bounds)
    tx.run(f"UPDATE plays INDEXED BY plays_to_grade SET graded = 1 WHERE {these} AND NOT graded", *bounds)
    tx.run(f"UPDATE players SET unplayed = 0 WHERE {these} AND unplayed", *bounds)
    return user_ids


def begin(tx: Txn, guild_id: int, season: int) -> None:
    tx.run(
        "INSERT INTO guilds (guild_id, season) VALUES (?1, ?2) ON CONFLICT (guild_id) DO UPDATE SET season = ?2",
        *(guild_id, season),
    )
