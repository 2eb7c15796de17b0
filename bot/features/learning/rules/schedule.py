"""Which cells of the chart to ask about next."""

import math
from collections.abc import Callable, Iterable, Mapping
from random import Random

from bot.exhaustive import covering
from bot.features.learning.store.skills import Mastery, Skill
from bot.odds.cells import Cell, Chart, Kind, neighbours

SET_SIZE = 10
MAX_REVIEWS = 7  # in a set, so that there is always something new
# How many decisions pass before a cell returns, by how many times in a row it has been right.
INTERVALS = (0, 20, 60, 180, 500)
MAX_LEAKS = 3
TODAYS_MIX = covering(Kind, {Kind.HARD: 4, Kind.SOFT: 3, Kind.PAIR: 3})
TODAYS_MARGINS = 0.005, 0.2  # nearer than that is a toss-up, and further is plain
# How much a cell is wanted in a set once it is due. One that was ever missed counts as missed.
NEEDS = covering(Mastery, {Mastery.UNSEEN: 1, Mastery.MISSED: 1, Mastery.LEARNING: 0.2, Mastery.MASTERED: 0.02})
NEED_BEFORE_DUE = 0.002
# Close calls are asked more often, by this power of their margin. The padding keeps toss-ups from filling every set.
MARGIN_POWER, MARGIN_PADDING = 1.5, 0.04

Skills = Mapping[Cell, Skill]


def _sample(cells: Iterable[Cell], weight: Callable[[Cell], float], most: int, random: Random) -> list[Cell]:
    """Draw cells by weight, without replacement. Each waits a random time, which is shorter the more it weighs."""
    return sorted(cells, key=lambda cell: random.expovariate(weight(cell)))[:most]


def _is_a_border(chart: Chart, cell: Cell) -> bool:
    return any(chart[other].letters[0] != chart[cell].letters[0] for other in neighbours(cell))


def _is_due(skill: Skill, decisions: int) -> bool:
    return decisions - skill.last >= INTERVALS[min(skill.streak, len(INTERVALS) - 1)]


def _need(skill: Skill, decisions: int) -> float:
    if skill.mastery is not Mastery.UNSEEN and not _is_due(skill, decisions):
        return NEED_BEFORE_DUE
    return NEEDS[Mastery.MISSED if skill.wrong else skill.mastery]


def next_set(chart: Chart, skills: Skills, decisions: int, kind: Kind | None, random: Random) -> list[Cell]:
    """Choose a set's cells, in random order.

    Missed cells that are due get places first, the shakiest before the rest. Others are drawn by how close a call they
    are and how little known.
    """
    cells = [cell for cell in chart if kind in (None, cell.held.kind)]
    due = [cell for cell in cells if cell in skills and skills[cell].wrong and _is_due(skills[cell], decisions)]
    reviews = sorted(due, key=lambda cell: (skills[cell].streak, -skills[cell].cost))[:MAX_REVIEWS]

    def weight(cell: Cell) -> float:
        return _need(skills.get(cell, Skill()), decisions) / math.pow(chart[cell].margin + MARGIN_PADDING, MARGIN_POWER)

    chosen = reviews + _sample((cell for cell in cells if cell not in reviews), weight, SET_SIZE - len(reviews), random)
    return random.sample(chosen, len(chosen))


def leaks(skills: Skills) -> list[Cell]:
    """Return the cells whose mistakes have cost most, of those not mastered since."""
    open_ones = [cell for cell, skill in skills.items() if skill.wrong and skill.mastery is not Mastery.MASTERED]
    return sorted(open_ones, key=lambda cell: -skills[cell].cost)[:MAX_LEAKS]


def leak_set(chart: Chart, leaking: list[Cell], random: Random) -> list[Cell]:
    """Choose a set that has each leak once in each half, among the cells that it is most easily taken for."""
    near = [other for cell in leaking for other in neighbours(cell)]
    further = [other for cell in near for other in neighbours(cell)]
    others = [cell for cell in dict.fromkeys([*near, *further, *chart]) if cell not in leaking]
    spare = SET_SIZE // 2 - len(leaking)
    halves = leaking + others[: 2 * spare : 2], leaking + others[1 : 2 * spare : 2]
    return [cell for half in halves for cell in random.sample(half, len(half))]


def todays_set(chart: Chart, random: Random) -> list[Cell]:
    """Choose today's ten from the close calls that border on another move."""
    least, most = TODAYS_MARGINS
    hard_to_call = sorted(cell for cell in chart if least < chart[cell].margin < most and _is_a_border(chart, cell))
    chosen = [
        cell
        for kind, count in TODAYS_MIX.items()
        for cell in random.sample([cell for cell in hard_to_call if cell.held.kind is kind], count)
    ]
    return random.sample(chosen, len(chosen))
