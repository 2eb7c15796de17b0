"""How many decisions a learner who forgets needs to master the chart: in drills, and from dealt hands."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import median
from typing import NamedTuple

from bot.features.learning.rules import schedule
from bot.features.learning.store.skills import Skill
from bot.game.cards import DECK
from bot.game.chips import CHIP
from bot.game.hand import Move
from bot.game.round import Decision, Round
from bot.game.rules import Rules
from bot.odds.cells import Cell, Chart, Held, Kind, cell_of
from bot.odds.strategy import valued_chart

RULES = Rules()
MASTERY = 0.95  # of the chart's cells, as the chance of getting one right
MAX_DECISIONS, CHECKED_EVERY = 200_000, 10
SEEDS = 9


class Memory(NamedTuple):
    """After first being told a move, the chance of recalling it halves in `half_life` decisions."""

    half_life: float
    growth: float  # of the half-life, each time the hand is met again


MEMORIES = Memory(50, 2), Memory(100, 2.5), Memory(300, 3)


def _rule_of_thumb(held: Held) -> Move:
    """The dealer's: draw to 17."""
    total = held.total if held.kind is not Kind.PAIR else 12 if held.total == 1 else 2 * held.total
    return Move.STAND if total >= 17 else Move.HIT


class Learner:
    """Is told the right move after every decision, and goes by the rule of thumb whenever it is forgotten."""

    def __init__(self, chart: Chart, memory: Memory, random: Random) -> None:
        self._memory, self._random, self._cells = memory, random, len(chart)
        self._to_learn = {cell for cell, entry in chart.items() if entry.hands[0].best is not _rule_of_thumb(cell.held)}
        self._learnt: dict[Cell, tuple[int, float]] = {}  # when it was last met, and its half-life
        self.decisions = 0

    def _recall(self, cell: Cell) -> float:
        met, half_life = self._learnt.get(cell, (0, 0))
        return 0.5 ** ((self.decisions - met) / half_life) if half_life else 0

    def gets_right(self, cell: Cell) -> bool:
        self.decisions += 1
        if cell not in self._to_learn:
            return True
        is_right, (_, half_life) = self._random.random() < self._recall(cell), self._learnt.get(cell, (0, 0))
        self._learnt[cell] = self.decisions, half_life * self._memory.growth or self._memory.half_life
        return is_right

    @property
    def has_mastered(self) -> bool:
        return sum(1 - self._recall(cell) for cell in self._to_learn) <= (1 - MASTERY) * self._cells


def _drills(chart: Chart, learner: Learner, random: Random) -> Iterator[None]:
    skills: dict[Cell, Skill] = {}
    while True:
        for cell in schedule.next_set(chart, skills, learner.decisions, None, random):
            is_right, values = learner.gets_right(cell), chart[cell].hands[0].values
            cost = 0 if is_right else max(values.values()) - values[_rule_of_thumb(cell.held)]
            skills[cell] = skills.get(cell, Skill()).after(is_right, cost, learner.decisions)
            yield


def _dealt_hands(chart: Chart, learner: Learner, random: Random) -> Iterator[None]:
    """Every decision teaches the cell of its total, after a hit or a split too. Insurance is not counted."""
    shoe = DECK * RULES.decks
    while True:
        game = Round(RULES, [CHIP], random.sample(shoe, 60).__getitem__)
        while turn := next(iter(game.turns), None):
            cell, move = cell_of(game.seats[0].hands[turn.hand].cards, game.dealer[0]), turn.moves[-1]
            if Move.INSURE in turn.moves:
                move = Move.DECLINE
            elif cell not in chart:
                move = _rule_of_thumb(cell.held)
            else:
                values = chart[cell].hands[0].values
                best = max(turn.moves, key=values.__getitem__)
                move = best if learner.gets_right(cell) else _rule_of_thumb(cell.held)
                yield
            game.decide(Decision(0, turn.hand, move))


Practice = Callable[[Chart, Learner, Random], Iterator[None]]


def decisions_needed(chart: Chart, memory: Memory, practice: Practice, seed: int) -> int:
    learner = Learner(chart, memory, random := Random(seed))
    for _ in islice(practice(chart, learner, random), CHECKED_EVERY - 1, MAX_DECISIONS, CHECKED_EVERY):
        if learner.has_mastered:
            break
    return learner.decisions


def measure() -> None:
    chart = valued_chart(RULES)
    print(f"Decisions until {MASTERY:.0%} of the chart would be right; the median of {SEEDS} seeds")
    print(f"{'half-life':>10}{'growth':>8}{'drills':>10}{'dealt':>10}{'ratio':>8}")
    for memory in MEMORIES:
        drilled, dealt = (
            median(decisions_needed(chart, memory, practice, seed) for seed in range(SEEDS))
            for practice in (_drills, _dealt_hands)
        )
        print(f"{memory.half_life:10}{memory.growth:8}{drilled:10,}{dealt:10,}{drilled / dealt:8.2f}")
        assert 3 * drilled < dealt, "drills must take under a third of the decisions"
