"""Starting a drill and answering it, each in one transaction."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec import DecodeError
from msgspec.structs import replace

from bot.features import achievements
from bot.features.achievements import Achievement
from bot.features.learning import refusals
from bot.features.learning.rules import questions, recording, schedule
from bot.features.learning.store import drills, skills
from bot.features.learning.store.drills import Answered, Drill, MoveQuestion, Question, Subject
from bot.game.cards import parse_card, parse_cards
from bot.game.rules import Rules
from bot.odds.cells import Chart, Kind, cell_of
from bot.place import PERSONAL
from bot.store.casinos import holdovers
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.days import day_of, next_midnight
from bot.store.ledger import Account
from bot.store.transactions import Txn

TODAYS_RULES = Rules()
_TRIED = "today's ten"  # a kind of holdover; as a try counts everywhere, the personal casino keeps it
_KINDS = {Subject.STRATEGY: None, Subject.HARD: Kind.HARD, Subject.SOFT: Kind.SOFT, Subject.PAIRS: Kind.PAIR}


class Progress(NamedTuple):
    """A drill as it stands, and the achievements that its last step earned."""

    drill: Drill
    earned: Sequence[Achievement] = ()


def from_the_chart(tx: Txn, whose: Account, subject: Subject, chart: Chart, random: Random) -> list[MoveQuestion]:
    known = skills.on_chart(tx, whose, chart)
    if subject is not Subject.LEAKS:
        cells = schedule.next_set(chart, known, skills.learner(tx, whose).decisions, _KINDS[subject], random)
    elif leaking := schedule.leaks(known):
        cells = schedule.leak_set(chart, leaking, random)
    else:
        raise refusals.NoLeaks
    return questions.about_cells(chart, cells, random)


def start(
    tx: Txn, guild_id: int, player: Player, number: int, subject: Subject, rules: Rules, asked: Iterable[Question]
) -> Progress:
    """Start a drill, in place of the player's last one."""
    drills.save(tx, enrol(tx, guild_id, player), drill := Drill(number, subject, rules, tuple(asked)))
    return Progress(drill)


def _furthest_try(tx: Txn, user_id: int, day: int) -> Drill | None:
    """Find the player's try at that day's ten. There is one a day, in whichever casino it is begun or finished."""
    drill = max(drills.tries_anywhere(tx, user_id, day), key=lambda drill: len(drill.answers), default=None)
    held_day, answered = holdovers.find(tx, Account(PERSONAL, user_id), _TRIED) or (None, 0)
    if held_day == day and (not drill or len(drill.answers) < answered):
        raise refusals.TriedToday(next_midnight(tx.now))
    return drill


def hold_over_try(tx: Txn, whose: Account) -> None:
    """Keep, until the next ten, how far the player got with today's."""
    everywhere, day = Account(PERSONAL, whose.user_id), day_of(tx.now)
    with suppress(DecodeError):  # a damaged drill must not stand in the way of a deletion
        if drill := drills.find(tx, whose, day):
            furthest = max([day, len(drill.answers)], holdovers.find(tx, everywhere, _TRIED))
            holdovers.keep(tx, everywhere, _TRIED, furthest, next_midnight(tx.now))


def _keep(tx: Txn, whose: Account, drill: Drill, earned: list[Achievement]) -> Progress:
    """Save the drill and, if it is finished, count the streak of daily tens and award what it has earned."""
    drills.save(tx, whose, drill)
    if not drill.asking:
        earned += recording.earned_by_drill(drill)
    if not drill.asking and drill.subject is Subject.TODAY:
        before = skills.learner(tx, whose)
        if before.ten_day < drill.number:
            days = before.ten_streak + 1 if before.ten_day == drill.number - 1 else 1
            skills.save_learner(tx, whose, before._replace(ten_day=drill.number, ten_streak=days))
            earned += achievements.of_todays_tens(days)
    return Progress(drill, achievements.award(tx, whose, earned))


def start_today(tx: Txn, guild_id: int, player: Player, chart: Chart) -> Progress:
    """Start today's ten, or go on with the player's try at it."""
    whose, day = enrol(tx, guild_id, player), day_of(tx.now)
    if not (drill := _furthest_try(tx, player.id, day)):
        random = Random(day)
        asked = questions.about_cells(chart, schedule.todays_set(chart, random), random)
        drill = Drill(day, Subject.TODAY, TODAYS_RULES, tuple(asked))
    return _keep(tx, whose, drill, [])


def stored(tx: Txn, whose: Account, number: int) -> Drill:
    if not (drill := drills.find(tx, whose, number)):
        raise refusals.DrillReplaced
    return drill


def answer(tx: Txn, guild_id: int, player: Player, number: int, nth: int, given: str) -> Progress:
    """Record the answer to the nth question. A second answer changes nothing, and shows where the drill has got to."""
    drill = stored(tx, whose := enrol(tx, guild_id, player), number)
    if drill.subject is Subject.TODAY:
        drill = _furthest_try(tx, player.id, number) or drill
    question, earned = drill.asking, []
    if question and nth == len(drill.answers) and given in question.options:
        drill = replace(drill, answers=(*drill.answers, given))
        if isinstance(question, MoveQuestion):
            cell = cell_of(parse_cards(question.cards), parse_card(question.upcard))
            lesson = None if question.shoe else skills.Lesson(cell, question.right)
            earned = recording.note_decision(
                tx, whose, lesson, Answered(question, given).is_right, question.cost(given), is_practice=True
            )
    return _keep(tx, whose, drill, earned)
