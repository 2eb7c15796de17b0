"""Standings, for this season and those before it."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.ledger import WALLET
from bot.store.refusals import NoSuchSeason
from bot.store.stats import week_of
from bot.store.transactions import Txn

PAGE = 10


class Board(StrEnum):
    CHIPS = "chips"
    WEEK = "week"
    BIGGEST_WIN = "win"
    ACCURACY = "accuracy"
    TITLES = "titles"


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


def current_season(tx: Txn, guild_id: int) -> int:
    return tx.number("SELECT season FROM guilds WHERE guild_id = ?", guild_id) or 1


def definition(board: Board, now: float) -> tuple[str, str, str]:
    """The column that a board ranks by, its table, and which rows count."""
    return {
        Board.CHIPS: ("balance", "accounts", f"purse = '{WALLET}'"),
        Board.WEEK: ("week_net", "stats", f"week = {week_of(now)}"),
        Board.BIGGEST_WIN: ("biggest_win", "stats", "biggest_win > 0"),
        Board.ACCURACY: ("accuracy", "stats", "accuracy IS NOT NULL"),
        Board.TITLES: ("titles", "stats", "titles > 0"),
    }[board]


def _live(tx: Txn, board: Board) -> str:
    """A query for `user_id` and `value` on server ?1, which an index answers in order."""
    value, source, condition = definition(board, tx.now)
    return f"SELECT user_id, {value} AS value FROM {source} WHERE guild_id = ?1 AND {condition}"


def page(tx: Txn, guild_id: int, user_id: int, board: Board, season: int | None, number: int) -> Page:
    current = current_season(tx, guild_id)
    season = season or current
    if not 1 <= season <= current:
        raise NoSuchSeason(current)
    past = f"SELECT user_id, value FROM standings WHERE guild_id = ?1 AND season = {season} AND board = '{board}'"
    source = f"({_live(tx, board) if season == current else past})"

    def rank_of(value: int) -> int:
        return 1 + tx.number(f"SELECT count(*) FROM {source} WHERE value > ?2", guild_id, value)

    players = tx.number(f"SELECT count(*) FROM {source}", guild_id)
    pages = max(1, -(-players // PAGE))
    number = min(max(number, 0), pages - 1)
    listed = tx.rows(
        f"SELECT * FROM {source} ORDER BY value DESC, user_id LIMIT {PAGE} OFFSET ?2", guild_id, number * PAGE
    )
    rows: list[Ranked] = []
    for place, (who, value) in enumerate(listed, number * PAGE + 1):
        rank = rank_of(value) if not rows else rows[-1].rank if value == rows[-1].value else place
        rows.append(Ranked(rank, who, value))
    own = tx.row(f"SELECT value FROM {source} WHERE user_id = ?2", guild_id, user_id)
    own_rank = Ranked(rank_of(own[0]), user_id, own[0]) if own else None
    return Page(board, season, number, pages, players, rows, own_rank)
