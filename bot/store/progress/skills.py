"""What each player knows of the chart, from tables and drills alike. It outlasts seasons."""

from enum import Enum, auto
from typing import NamedTuple

from bot.odds.cells import Cell, Held, Kind
from bot.store.casinos.players import THIS_PLAYER
from bot.store.chips.ledger import Account
from bot.store.transactions import Txn

RIGHT_TO_MASTER, RIGHT_TO_MASTER_A_MISS = 2, 3  # in a row


class Mastery(Enum):
    UNSEEN = auto()
    MISSED = auto()
    LEARNING = auto()
    MASTERED = auto()


class Skill(NamedTuple):
    """A player's record in one cell."""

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
    decisions: int = 0
    run: int = 0  # of right ones
    best_run: int = 0
    ten_day: int = 0  # the last on which they finished today's ten
    ten_streak: int = 0


_SKILL, _LEARNER = ", ".join(Skill._fields), ", ".join(Learner._fields)


def of(tx: Txn, whose: Account) -> dict[Cell, Skill]:
    rows = tx.rows(f"SELECT kind, total, up, {_SKILL} FROM skills WHERE {THIS_PLAYER}", *whose[:2])
    return {Cell(Held(Kind(kind), total), up): Skill(*skill) for kind, total, up, *skill in rows}


def in_cell(tx: Txn, whose: Account, cell: Cell) -> Skill:
    sql = f"SELECT {_SKILL} FROM skills WHERE {THIS_PLAYER} AND kind = ? AND total = ? AND up = ?"
    return Skill(*tx.row(sql, *whose[:2], *cell.held, cell.up) or ())


def save(tx: Txn, whose: Account, cell: Cell, skill: Skill) -> None:
    tx.run(
        f"REPLACE INTO skills (guild_id, user_id, kind, total, up, {_SKILL}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(*whose[:2], *cell.held, cell.up, *skill),
    )


def learner(tx: Txn, whose: Account) -> Learner:
    return Learner(*tx.row(f"SELECT {_LEARNER} FROM learners WHERE {THIS_PLAYER}", *whose[:2]) or ())


def save_learner(tx: Txn, whose: Account, saved: Learner) -> None:
    tx.run(f"REPLACE INTO learners (guild_id, user_id, {_LEARNER}) VALUES (?, ?, ?, ?, ?, ?, ?)", *whose[:2], *saved)
