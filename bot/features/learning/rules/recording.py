"""Adds a decision at a table or in a drill to the player's record, and says which achievements it earns."""

from collections.abc import Iterator

from bot.exhaustive import covering
from bot.features import achievements
from bot.features.achievements import Achievement
from bot.features.learning.store import skills
from bot.features.learning.store.drills import Drill, Subject
from bot.features.learning.store.skills import Lesson, Mastery, Skill
from bot.game.hand import Move
from bot.odds.cells import ROWS, cell_of
from bot.odds.grade import Choice
from bot.store.ledger import Account
from bot.store.transactions import Txn


def note_decision(
    tx: Txn, whose: Account, lesson: Lesson | None, is_right: bool, cost: float, is_practice: bool
) -> list[Achievement]:
    """Record a decision, and return the achievements that it earns. `cost` is in opening bets."""
    before = skills.learner(tx, whose)
    decisions, run = before.decisions + 1, before.run + 1 if is_right else 0
    now = before._replace(
        decisions=decisions,
        run=run,
        best_run=max(before.best_run, run),
        practised=before.practised + is_practice,
        practised_right=before.practised_right + (is_practice and is_right),
    )
    skills.save_learner(tx, whose, now)
    earned = achievements.of_right_decisions(run)
    if lesson and lesson.cell.held in ROWS:
        skills.save(tx, whose, lesson, after := skills.in_lesson(tx, whose, lesson).after(is_right, cost, decisions))
        earned += _earned_by_skill(after)
    return earned


def note_choice(tx: Txn, whose: Account, choice: Choice, bet: int, is_practice: bool) -> list[Achievement]:
    """Record a decision made at a table, and return the achievements that it earns.

    It counts as it does in the review: not at all if it was hinted or automatic. Missing a move that the player could
    not pay for is wrong, but says nothing of what they know of the chart.
    """
    if not choice.counts:
        return []
    is_on_the_chart = not (choice.made.is_about_insurance or choice.by_the_count)
    shows_knowledge = is_on_the_chart and (choice.is_mistake or choice.is_accurate)
    lesson = Lesson(cell_of(choice.hand.cards, choice.upcard), choice.best) if shows_knowledge else None
    earned = note_decision(tx, whose, lesson, choice.is_accurate, choice.cost / bet, is_practice)
    return [*earned, *_earned_by_choice(choice)]


_PERFECT = covering(
    Subject,
    {
        Subject.STRATEGY: Achievement.PERFECT_STRATEGY,
        Subject.HARD: Achievement.PERFECT_STRATEGY,
        Subject.SOFT: Achievement.PERFECT_STRATEGY,
        Subject.PAIRS: Achievement.PERFECT_STRATEGY,
        Subject.LEAKS: Achievement.PERFECT_STRATEGY,
        Subject.RUNNING_COUNT: Achievement.PERFECT_RUNNING_COUNT,
        Subject.TRUE_COUNT: Achievement.PERFECT_TRUE_COUNT,
        Subject.COUNT_PLAYS: Achievement.PERFECT_COUNT_PLAYS,
        Subject.TODAY: Achievement.PERFECT_TEN,
    },
)


def _earned_by_choice(choice: Choice) -> Iterator[Achievement]:
    if not choice.is_accurate:
        return
    if choice.made is Move.HIT and choice.hand.is_soft and choice.hand.total == 18:
        yield Achievement.SOFT_18_HIT
    if choice.by_the_count:
        yield Achievement.BY_THE_COUNT
    if choice.made is Move.STAND and choice.alone:
        yield Achievement.AGAINST_THE_CROWD


def _earned_by_skill(skill: Skill) -> list[Achievement]:
    return [Achievement.LEAK_PLUGGED] if skill.wrong and skill.mastery is Mastery.MASTERED else []


def earned_by_drill(drill: Drill) -> list[Achievement]:
    return [_PERFECT[drill.subject]] if drill.right == len(drill.questions) else []
