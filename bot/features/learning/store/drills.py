"""The sets of questions that players are working through. These field names are part of the format."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, json

from bot.game.chips import chips
from bot.game.hand import Move
from bot.game.rules import Rules
from bot.store.casinos.players import THIS_PLAYER
from bot.store.ledger import Account
from bot.store.transactions import Txn

BET = chips(100)  # costs are told for this


class Subject(StrEnum):
    STRATEGY = "strategy"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    LEAKS = "leaks"
    RUNNING_COUNT = "running-count"
    TRUE_COUNT = "true-count"
    COUNT_PLAYS = "count-plays"
    TODAY = "today"


class Depleted(Struct, frozen=True):
    """The partly dealt shoe of a question about a count play."""

    unseen: tuple[int, ...]
    usual: Move  # from a fresh shoe


class MoveQuestion(Struct, frozen=True, omit_defaults=True, tag="move"):
    cards: str
    upcard: str
    values: dict[Move, float]
    shoe: Depleted | None = None

    @property
    def options(self) -> list[str]:
        return list(self.values)

    @property
    def right(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    def cost(self, answer: str) -> float:
        """Return what the answer loses against the right one, in opening bets."""
        return self.values[self.right] - self.values[Move(answer)]


class NumberQuestion(Struct, frozen=True):
    number: int
    offered: tuple[int, ...]

    @property
    def options(self) -> list[str]:
        return list(map(str, self.offered))

    @property
    def right(self) -> str:
        return str(self.number)


class RunningCountQuestion(NumberQuestion, frozen=True, tag="running"):
    hands: tuple[str, ...]  # the dealer's first
    cards_left: int


class TrueCountQuestion(NumberQuestion, frozen=True, tag="true"):
    running: int
    cards_left: int


Question = MoveQuestion | RunningCountQuestion | TrueCountQuestion


class Answered(NamedTuple):
    question: Question
    answer: str

    @property
    def is_right(self) -> bool:
        return self.answer == self.question.right

    @property
    def cost(self) -> int:
        """What the answer loses on a bet of `BET`. No mistake rounds to nothing."""
        if self.is_right or not isinstance(self.question, MoveQuestion):
            return 0
        return max(1, round(self.question.cost(self.answer) * BET))


class Drill(Struct, frozen=True):
    number: int  # of today's ten, the day
    subject: Subject
    rules: Rules
    questions: tuple[Question, ...]
    answers: tuple[str, ...] = ()

    @property
    def answered(self) -> list[Answered]:
        return list(map(Answered, self.questions, self.answers))

    @property
    def asking(self) -> Question | None:
        return self.questions[len(self.answers)] if len(self.answers) < len(self.questions) else None

    @property
    def right(self) -> int:
        return sum(each.is_right for each in self.answered)

    @property
    def given_up(self) -> int:
        return sum(each.cost for each in self.answered)

    @property
    def score(self) -> int | None:
        """The score of a finished daily ten for the leaderboard, where more is better."""
        return -self.given_up if self.subject is Subject.TODAY and not self.asking else None


read = json.Decoder(Drill).decode


def find(tx: Txn, whose: Account, number: int) -> Drill | None:
    row = tx.row(f"SELECT drill FROM drills WHERE {THIS_PLAYER} AND +number = ?", *whose[:2], number)
    return read(row[0]) if row else None


def tries_anywhere(tx: Txn, user_id: int, day: int) -> list[Drill]:
    """Return the player's tries at that day's ten, in every casino."""
    rows = tx.rows(
        "SELECT drill FROM players CROSS JOIN drills USING (guild_id, user_id) "
        "WHERE players.user_id = ? AND is_daily = 1 AND number = ?",
        *(user_id, day),
    )
    return [read(stored) for (stored,) in rows]


def save(tx: Txn, whose: Account, drill: Drill) -> None:
    tx.run(
        "REPLACE INTO drills (guild_id, user_id, is_daily, number, score, drill) VALUES (?, ?, ?, ?, ?, ?)",
        *(*whose[:2], drill.subject is Subject.TODAY, drill.number, drill.score, json.encode(drill).decode()),
    )
