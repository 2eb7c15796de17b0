"""Standings, for this season and those before it."""

from enum import StrEnum
from typing import NamedTuple, assert_never

from bot.features.standings.refusals import NoSuchSeason
from bot.features.standings.store.weeks import week_at
from bot.store.casinos.guilds import current_season
from bot.store.days import day_of, next_midnight
from bot.store.ledger import ON_TABLES, WALLET
from bot.store.transactions import Txn

PAGE_SIZE = 10


class Board(StrEnum):
    WEEK = "week"
    WINNINGS = "winnings"
    CHIPS = "chips"
    BIGGEST_WIN = "win"
    ACCURACY = "accuracy"
    TITLES = "titles"
    TODAY = "today"


SEASONAL = tuple(board for board in Board if board is not Board.TODAY)


class Ranked(NamedTuple):
    rank: int  # equal values share one
    user_id: int
    value: int


class Page(NamedTuple):
    board: Board
    season: int
    number: int
    pages: int
    players: int
    rows: list[Ranked]
    own: Ranked | None
    ends_at: float | None  # of the week, the day or a monthly season


def definition(tx: Txn, guild_id: int, board: Board, now: float) -> tuple[str, str, str]:
    """Return the column that a board ranks by, its table, and the condition for a row to count."""
    match board:
        case Board.CHIPS:
            return "balance", "accounts", f"purse = '{WALLET}'"
        case Board.WINNINGS:
            return "net", "stats", "rounds > 0"
        case Board.WEEK:
            return "net", "week_stats", f"week = {week_at(tx, guild_id, now).number}"
        case Board.BIGGEST_WIN:
            return "biggest_win", "stats", "biggest_win > 0"
        case Board.ACCURACY:
            return "accuracy", "stats", "accuracy IS NOT NULL"
        case Board.TITLES:
            return "titles", "stats", "titles > 0"
        case Board.TODAY:
            return "score", "drills", f"number = {day_of(now)} AND score IS NOT NULL"
        case _:
            assert_never(board)


def _ranked(tx: Txn, guild_id: int, board: Board, past_season: int | None = None) -> str:
    """Return a query for `user_id` and `value` on server ?1, which an index answers in order."""
    value, source, condition = definition(tx, guild_id, board, tx.now)
    if past_season and board in SEASONAL:
        value, source, condition = "value", "standings", f"season = {past_season} AND board = '{board}'"
    hidden = (
        "SELECT user_id FROM players INDEXED BY players_absent WHERE guild_id = ?1 AND is_absent UNION ALL "
        f"SELECT user_id FROM bans WHERE guild_id = ?1 AND coalesce(until > {tx.now}, 1)"
    )
    counted = f"guild_id = ?1 AND {condition} AND user_id NOT IN ({hidden})"
    if source == "accounts":  # the few with chips on tables are ranked apart, so that the index still serves the rest
        staking = "(SELECT account_id FROM stakes)"
        worth = f"CAST(balance + {ON_TABLES} AS INTEGER)"  # SQLite merges the two halves only if their types match
        return (
            f"(SELECT user_id, balance AS value FROM accounts WHERE {counted} AND id NOT IN {staking} UNION ALL "
            f"SELECT user_id, {worth} FROM accounts NOT INDEXED WHERE id IN {staking} AND {counted})"
        )
    return f"(SELECT user_id, {value} AS value FROM {source} WHERE {counted})"


def _rank_of(tx: Txn, guild_id: int, ranked: str, value: int) -> int:
    return 1 + tx.number(f"SELECT count(*) FROM {ranked} WHERE value > ?2", guild_id, value)


def _rows(tx: Txn, guild_id: int, ranked: str, skip: int) -> list[Ranked]:
    listed = tx.rows(f"SELECT * FROM {ranked} ORDER BY value DESC, user_id LIMIT {PAGE_SIZE} OFFSET ?2", guild_id, skip)
    rows: list[Ranked] = []
    for place, (who, value) in enumerate(listed, skip + 1):
        if not rows:  # a tie may have begun on an earlier page
            rank = _rank_of(tx, guild_id, ranked, value)
        else:
            rank = rows[-1].rank if value == rows[-1].value else place
        rows.append(Ranked(rank, who, value))
    return rows


def from_place(tx: Txn, guild_id: int, board: Board, season: int, skip: int, limit: int) -> list[int]:
    """List the ids of the players who follow the first `skip` places."""
    ranked = _ranked(tx, guild_id, board, None if season == current_season(tx, guild_id) else season)
    sql = f"SELECT user_id FROM {ranked} ORDER BY value DESC, user_id LIMIT ?2 OFFSET ?3"
    return [user_id for (user_id,) in tx.rows(sql, guild_id, limit, skip)]


def leaders(tx: Txn, guild_id: int, board: Board) -> list[Ranked]:
    """Return this season's first page, without counting the rest."""
    return _rows(tx, guild_id, _ranked(tx, guild_id, board), 0)


def page(tx: Txn, guild_id: int, user_id: int, board: Board, season: int | None, number: int) -> Page:
    current = current_season(tx, guild_id)
    season = season or current
    if not 1 <= season <= current:
        raise NoSuchSeason(current)
    ranked = _ranked(tx, guild_id, board, None if season == current else season)
    players = tx.number(f"SELECT count(*) FROM {ranked}", guild_id)
    pages = max(1, -(-players // PAGE_SIZE))
    number = min(max(number, 0), pages - 1)
    own = tx.row(f"SELECT value FROM {ranked} WHERE user_id = ?2", guild_id, user_id)
    own_rank = Ranked(_rank_of(tx, guild_id, ranked, own[0]), user_id, own[0]) if own else None
    ends = tx.row("SELECT season_ends_at FROM guilds WHERE guild_id = ? AND season = ?", guild_id, season)
    if board is Board.TODAY:
        ends = (next_midnight(tx.now),)
    elif board is Board.WEEK and season == current:  # a new season starts the week's board again too
        ends = (min(filter(None, (week_at(tx, guild_id, tx.now).ends_at, *(ends or ())))),)
    rows = _rows(tx, guild_id, ranked, number * PAGE_SIZE)
    return Page(board, season, number, pages, players, rows, own_rank, ends[0] if ends else None)
