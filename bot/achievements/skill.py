"""Achievements for knowing the right move."""

from collections.abc import Iterator

from bot.features.achievements.store import Achievement
from bot.game.hand import Move
from bot.odds.grade import Choice
from bot.store.progress.drills import Drill, Subject
from bot.store.progress.skills import Mastery, Skill

_PERFECT = {
    Subject.RUNNING_COUNT: Achievement.PERFECT_RUNNING_COUNT,
    Subject.TRUE_COUNT: Achievement.PERFECT_TRUE_COUNT,
    Subject.COUNT_PLAYS: Achievement.PERFECT_COUNT_PLAYS,
    Subject.TODAY: Achievement.PERFECT_TEN,
}


def in_choice(choice: Choice) -> Iterator[Achievement]:
    if not (choice.counts and choice.is_accurate):
        return
    if choice.made is Move.HIT and choice.hand.is_soft and choice.hand.total == 18:
        yield Achievement.SOFT_18_HIT
    if choice.by_the_count:
        yield Achievement.BY_THE_COUNT
    if choice.made is Move.STAND and choice.alone:
        yield Achievement.AGAINST_THE_CROWD


def in_lesson(skill: Skill) -> list[Achievement]:
    return [Achievement.LEAK_PLUGGED] if skill.wrong and skill.mastery is Mastery.MASTERED else []


def in_drill(drill: Drill) -> list[Achievement]:
    return [_PERFECT.get(drill.subject, Achievement.PERFECT_STRATEGY)] if drill.right == len(drill.questions) else []
