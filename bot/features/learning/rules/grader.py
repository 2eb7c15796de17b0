"""Grades finished rounds, for their players' statistics, charts and achievements."""

import logging
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from bot.features import achievements, standings
from bot.features.learning.rules import recording
from bot.game.record import Stakes
from bot.game.rules import Rules, any_penetration
from bot.odds import deferred
from bot.odds.grade import Grade
from bot.runtime.executor import BoundedExecutor, TooBusy
from bot.runtime.side_process import SideProcessEnded, side_process
from bot.store import ledger
from bot.store.database import Database
from bot.store.ledger import Account
from bot.store.play import rounds
from bot.store.play.rounds import Play
from bot.store.transactions import Txn

log = logging.getLogger(__name__)

GRADED_AT_ONCE = 25
MAX_WAITING = 16

Call = Callable[..., Any]  # calls a function with its arguments, here or in the side process
GradeHook = Callable[[Txn, Play, Grade], None]

_edges: dict[Rules, float] = {}  # each takes a second, and a side process remembers nothing


def _grade(call: Call, play: Play) -> Grade:
    try:
        if (rules := any_penetration(play.record.rules)) not in _edges:
            _edges[rules] = call(deferred.round_value, rules)
        grade: Grade = call(deferred.grade, play.record, play.seat, _edges[rules])
    except SideProcessEnded:
        raise
    except Exception:
        log.exception("server=%d channel=%d round=%d cannot be graded", play.guild_id, play.channel_id, play.number)
        return Grade((), 0, 0)  # or it would come up again in every batch
    return grade


def _add_grades(tx: Txn, plays: list[Play], grades: list[Grade], hooks: Sequence[GradeHook]) -> set[int]:
    """Store the grades, and return the ids of the tables that have an achievement to tell of."""
    tables = set()
    for play, grade in zip(plays, grades, strict=True):
        whose, bet = Account(play.guild_id, play.user_id), play.record.seats[play.seat].bet
        if not (rounds.mark_graded(tx, play) and ledger.has_wallet(tx, whose)):
            continue
        if play.record.stakes is Stakes.CHIPS:
            standings.add_grade(tx, *whose[:2], play.at, grade)
            for hook in hooks:
                hook(tx, play, grade)
        is_practice, table_id = play.record.stakes is Stakes.PRACTICE, rounds.table_of(tx, play.round_id)
        earned = {
            each for choice in grade.choices for each in recording.note_choice(tx, whose, choice, bet, is_practice)
        }
        if earned and achievements.award_at(tx, whose, earned, table_id, play.at):
            tables.add(table_id)
    return tables


class Grader:
    def __init__(
        self, database: Database, show_again: Callable[[Iterable[int]], None], hooks: Sequence[GradeHook]
    ) -> None:
        self._database, self._show_again, self._hooks = database, show_again, hooks
        self._for_one, self._for_all = BoundedExecutor("own grades", MAX_WAITING), BoundedExecutor("grades", 1)

    def stop(self) -> None:
        self._for_one.stop()
        self._for_all.stop()

    async def catch_up(self, on: Account | int) -> bool:
        """Grade the rounds of a player, or of a casino by its id, for a result that cannot wait for spare time.

        Return False if too many others are waiting.
        """
        try:
            await self._grade_all(self._for_one, operator.call, on)
        except TooBusy:
            return False
        return True

    async def sweep(self) -> None:
        """Grade everyone's rounds in the side process, where it takes no time from a table."""
        if await self._database.read(rounds.ungraded, 1):
            with side_process() as process:
                await self._grade_all(self._for_all, process.call)

    async def _grade_all(self, executor: BoundedExecutor, call: Call, of: Account | int | None = None) -> None:
        while plays := await self._database.read(rounds.ungraded, GRADED_AT_ONCE, of):
            grades = await executor.run(lambda: [_grade(call, play) for play in plays])
            self._show_again(await self._database.run_slice(_add_grades, plays, grades, self._hooks))
