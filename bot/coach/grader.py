"""Grades finished rounds, for their players' statistics, charts and achievements."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.game.record import Stakes
from bot.odds.grade import Grade
from bot.runtime.executor import BoundedExecutor, TooBusy
from bot.store.casinos import players
from bot.store.chips.ledger import Account
from bot.store.database import Database
from bot.store.play import rounds
from bot.store.play.rounds import Play
from bot.store.progress import achievements, stats
from bot.store.transactions import Txn
from bot.trainer import learning

log = logging.getLogger(__name__)

GRADED_AT_ONCE = 25


def _grade(play: Play) -> Grade:
    from bot.odds.review import grade

    try:
        return grade(play.record, play.seat)
    except Exception:
        log.exception("server=%d channel=%d round=%d cannot be graded", play.guild_id, play.channel_id, play.number)
        return Grade((), 0, 0)  # or it would come up again in every batch


def _add_grades(tx: Txn, plays: list[Play], grades: list[Grade]) -> set[int]:
    """Returns the tables that have an achievement to tell of."""
    tables = set()
    for play, grade in zip(plays, grades, strict=True):
        whose, bet = Account(play.guild_id, play.user_id), play.record.seats[play.seat].bet
        if not (rounds.mark_graded(tx, play) and players.is_kept(tx, *whose[:2])):
            continue
        if play.record.stakes is Stakes.CHIPS:
            stats.add_grade(tx, *whose[:2], grade)
        earned = {each for choice in grade.choices for each in learning.note_choice(tx, whose, choice, bet)}
        if earned and achievements.award_at(tx, whose, earned, table_id := rounds.table_of(tx, play.round_id)):
            tables.add(table_id)
    return tables


class Grader:
    def __init__(self, database: Database, show_again: Callable[[Iterable[int]], None]) -> None:
        self._database, self._show_again = database, show_again
        self._for_one, self._for_all = BoundedExecutor("own grades", 16), BoundedExecutor("grades", 1)

    def stop(self) -> None:
        self._for_one.stop()
        self._for_all.stop()

    async def catch_up(self, on: Account | None = None) -> None:
        """Grade the rounds that are waiting: one player's, or everyone's."""
        executor = self._for_one if on else self._for_all
        with suppress(TooBusy):
            while plays := await self._database.read(rounds.ungraded, GRADED_AT_ONCE, on):
                grades = await executor.run(lambda: [_grade(play) for play in plays])
                self._show_again(await self._database.run_slice(_add_grades, plays, grades))
