"""What each player knows of the chart, from tables and drills alike. It outlasts seasons."""

from enum import Enum, auto
from typing import NamedTuple

from bot.game.hand import Move
from bot.odds.cells import Cell, Chart, Held, Kind
from bot.store.casinos.players import THIS_PLAYER
from bot.store.ledger import Account
from bot.store.transactions import Txn

RIGHT_TO_MASTER, RIGHT_TO_MASTER_A_MISS = 2, 3  # in a row


class Mastery(Enum):
    UNSEEN = auto()
    MISSED = auto()
    LEARNING = auto()
    MASTERED = auto()


class Lesson(NamedTuple):
    """A cell of the chart, with the move that is right in it.

    Other rules, or a third card, can make another move right there, and knowing one says nothing of the other.
    """

    cell: Cell
    right: Move


class Skill(NamedTuple):
    """A player's record in one lesson."""

    seen: int = 0
    wrong: int = 0
    cost: float = 0  # of those mistakes, in opening bets
    streak: int = 0
    last: int = 0  # how many decisions they had made in all, after their latest here

    @property
    def mastery(self) -> Mastery:
        if not self.streak:
            return Mastery.MISSED if self.seen else Mastery.UNSEEN
        needed = RIGHT_TO_MASTER_A_MISS if self.wrong else RIGHT_TO_MASTER
        return Mastery.MASTERED if self.streak >= needed else Mastery.LEARNING

    def after(self, is_right: bool, cost: float, decisions: int) -> "Skill":
        streak = self.streak + 1 if is_right else 0
        return Skill(self.seen + 1, self.wrong + (not is_right), self.cost + cost, streak, decisions)


class Learner(NamedTuple):
    """A player's record over all lessons."""

    decisions: int = 0
    run: int = 0  # of right ones
    best_run: int = 0
    ten_day: int = 0  # the last on which they finished today's ten
    ten_streak: int = 0
    practised: int = 0  # of the decisions, those in drills and at practice tables
    practised_right: int = 0


_SKILL, _LEARNER = ", ".join(Skill._fields), ", ".join(Learner._fields)


def on_chart(tx: Txn, whose: Account, chart: Chart) -> dict[Cell, Skill]:
    """Return the player's record in each cell, for the move that this chart has there."""
    rows = tx.rows(f"SELECT kind, total, up, move, {_SKILL} FROM skills WHERE {THIS_PLAYER}", *whose[:2])
    found = ((Cell(Held(Kind(kind), total), up), move, skill) for kind, total, up, move, *skill in rows)
    return {cell: Skill(*skill) for cell, move, skill in found if move == chart[cell].hands[0].best}


def in_lesson(tx: Txn, whose: Account, lesson: Lesson) -> Skill:
    sql = f"SELECT {_SKILL} FROM skills WHERE {THIS_PLAYER} AND kind = ? AND total = ? AND up = ? AND move = ?"
    return Skill(*tx.row(sql, *whose[:2], *lesson.cell.held, lesson.cell.up, lesson.right) or ())


def save(tx: Txn, whose: Account, lesson: Lesson, skill: Skill) -> None:
    tx.run(
        f"REPLACE INTO skills (guild_id, user_id, kind, total, up, move, {_SKILL}) VALUES ({', '.join('?' * 11)})",
        *(*whose[:2], *lesson.cell.held, lesson.cell.up, lesson.right, *skill),
    )


def learner(tx: Txn, whose: Account) -> Learner:
    return Learner(*tx.row(f"SELECT {_LEARNER} FROM learners WHERE {THIS_PLAYER}", *whose[:2]) or ())


def save_learner(tx: Txn, whose: Account, saved: Learner) -> None:
    places = ", ".join("?" * len(saved))
    tx.run(f"REPLACE INTO learners (guild_id, user_id, {_LEARNER}) VALUES (?, ?, {places})", *whose[:2], *saved)
