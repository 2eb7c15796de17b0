"""Achievements for keeping something up."""

from collections.abc import Mapping

from bot.store.progress.achievements import Achievement


def _reached(length: int, marks: Mapping[int, Achievement]) -> list[Achievement]:
    return [achievement for mark, achievement in marks.items() if length >= mark]


def of_wins(length: int) -> list[Achievement]:
    return _reached(length, {5: Achievement.FIVE_WINS, 10: Achievement.TEN_WINS})


def of_right_decisions(length: int) -> list[Achievement]:
    return _reached(length, {25: Achievement.RUN_OF_25, 100: Achievement.RUN_OF_100})


def of_dailies(length: int) -> list[Achievement]:
    return _reached(length, {7: Achievement.WEEK_OF_DAILIES, 30: Achievement.MONTH_OF_DAILIES})


def of_todays_tens(length: int) -> list[Achievement]:
    return _reached(length, {7: Achievement.WEEK_OF_TENS})
