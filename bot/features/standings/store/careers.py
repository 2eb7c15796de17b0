"""What outlasts a season: a player's figures for all time, and their places on its podium."""

from typing import NamedTuple

from bot.features.standings.store import leaderboards, stats
from bot.features.standings.store.leaderboards import Board
from bot.store.casinos.players import THIS_PLAYER
from bot.store.ledger import Account
from bot.store.transactions import Txn

HONOURED = {Board.WINNINGS: 3, Board.ACCURACY: 1}  # how many places of each board


class Career(NamedTuple):
    rounds: int = 0
    wins: int = 0
    blackjacks: int = 0
    net: int = 0
    titles: int = 0
    decisions: int = 0
    correct: int = 0
    biggest_win: int = 0
    best_streak: int = 0


class Honour(NamedTuple):
    """A player's place on the podium of a finished season."""

    user_id: int
    season: int
    board: Board
    rank: int
    value: int

    @property
    def is_for_accuracy(self) -> bool:
        return self.board is Board.ACCURACY


_COLUMNS, _RECORDS = ", ".join(Career._fields), ("biggest_win", "best_streak")


def add_season(tx: Txn, guild_id: int, first_user_id: int, last_user_id: int) -> None:
    """Add this season's figures to the careers of a range of players."""
    added = ", ".join(
        f"{name} = max({name}, excluded.{name})" if name in _RECORDS else f"{name} = {name} + excluded.{name}"
        for name in Career._fields
    )
    tx.run(
        f"INSERT INTO careers (guild_id, user_id, {_COLUMNS}) SELECT guild_id, user_id, {_COLUMNS} FROM stats "
        f"WHERE guild_id = ? AND user_id BETWEEN ? AND ? ON CONFLICT DO UPDATE SET {added}",
        *(guild_id, first_user_id, last_user_id),
    )


def career_of(tx: Txn, account: Account) -> Career | None:
    """Return a player's figures for all seasons, this one included, or None until they have finished one."""
    if not (row := tx.row(f"SELECT {_COLUMNS} FROM careers WHERE {THIS_PLAYER}", *account[:2])):
        return None
    now = stats.stats_of(tx, *account[:2])._asdict()
    return Career._make(
        max(before, now[name]) if name in _RECORDS else before + now[name]
        for name, before in zip(Career._fields, row, strict=True)
    )


def _strip_old_title(tx: Txn, account: Account) -> bool:
    return bool(tx.run(f"UPDATE careers SET titles = titles - 1 WHERE {THIS_PLAYER} AND titles", *account[:2]).rowcount)


def _strip_honour(tx: Txn, account: Account) -> bool:
    if not (held := honours_of(tx, account)):
        return False
    tx.run(
        f"DELETE FROM honours WHERE {THIS_PLAYER} AND season = ? AND board = ?",
        *account[:2],
        held[0].season,
        held[0].board,
    )
    return True


def award_honours(tx: Txn, guild_id: int, season: int) -> None:
    """Store the podium of the season that is ending. Call it before the season's figures are deleted."""
    for board, places in HONOURED.items():
        for rank, user_id, value in leaderboards.leaders(tx, guild_id, board):
            if rank <= places and value > 0:
                tx.run(
                    f"INSERT INTO honours (guild_id, {', '.join(Honour._fields)}) VALUES (?, ?, ?, ?, ?, ?)",
                    *(guild_id, user_id, season, board, rank, value),
                )


def _honours(tx: Txn, rest: str, *values: object) -> list[Honour]:
    rows = tx.rows(f"SELECT {', '.join(Honour._fields)} FROM honours WHERE guild_id = ? AND {rest}", *values)
    return [Honour(user_id, season, Board(board), *placed) for user_id, season, board, *placed in rows]


def honours_of(tx: Txn, account: Account) -> list[Honour]:
    """List a player's places on podiums, the latest first."""
    return _honours(tx, "user_id = ? ORDER BY season DESC, board DESC", *account[:2])


def podium(tx: Txn, guild_id: int, season: int) -> list[Honour]:
    return _honours(tx, "season = ? ORDER BY board DESC, rank, user_id", guild_id, season)


def count_titles(tx: Txn, account: Account) -> int:
    """Count a player's tournament titles of all seasons, with their places on seasons' podiums."""
    return (career_of(tx, account) or stats.stats_of(tx, *account[:2])).titles + len(honours_of(tx, account))


def strip_latest_title(tx: Txn, account: Account) -> bool:
    """Take away a title of this season, else a place on a podium, else an older title. False if they have none."""
    return stats.strip_title(tx, *account[:2]) or _strip_honour(tx, account) or _strip_old_title(tx, account)
