"""Grading's calls into `bot.odds`. They import it when made, so only the process that grades loads numpy."""

from bot.game.record import Record
from bot.game.rules import Rules
from bot.odds.grade import Grade


def edge_of(rules: Rules) -> float:
    from bot.odds.edge import round_value

    return round_value(rules)


def grade_of(record: Record, seat: int, edge: float) -> Grade:
    from bot.odds.review import grade

    return grade(record, seat, edge)
