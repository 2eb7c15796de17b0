"""The best play from a full shoe: worked out for every hand, and averaged into a chart."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from bot.game.hand import Move
from bot.game.rules import Rules
from bot.odds import hands
from bot.odds.cells import LETTERS, Cell, Chart, Entry, Valued, held_as
from bot.odds.openings import Opening, every_hand_against, openings
from bot.odds.unseen import POINTS

# Moves from best to worst, by the upcard's points followed by the hand's, lowest first.
Strategy = dict[tuple[int, ...], tuple[Move, ...]]

_HIT, _STAND = (Move.HIT, Move.STAND), (Move.STAND, Move.HIT)


@lru_cache(maxsize=1)
def best_strategy(rules: Rules) -> Strategy:
    """Rank the moves of every hand. A hand from a split is played as the same cards would be without one."""
    held = [np.repeat(POINTS, copies).tolist() for copies in hands.COPIES]
    strategy: Strategy = {}
    for up in POINTS:
        outlook = every_hand_against(up, rules)
        for number, hits in zip(outlook.numbers, outlook.hit > outlook.stand, strict=True):
            strategy[up, *held[number]] = _HIT if hits else _STAND
    for hand, up, _, _, values in openings(rules):
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        strategy[up, *(card.points for card in hand.cards)] = tuple(ranked)
    return strategy


def valued_chart(rules: Rules) -> Chart:
    """Find each cell's best first move, averaged over the two-card hands that share the cell."""
    cells: defaultdict[Cell, list[Opening]] = defaultdict(list)
    for opening in sorted(openings(rules), key=lambda opening: -opening.chance):
        if opening.values:
            cells[Cell(held_as(opening.hand.cards), opening.up)].append(opening)
    return {cell: _entry(dealt) for cell, dealt in cells.items()}


def _entry(dealt: list[Opening]) -> Entry:
    chance = sum(opening.chance for opening in dealt)
    means = {move: sum(each.chance * each.values[move] for each in dealt) / chance for move in dealt[0].values}
    ranked = sorted(means, key=means.__getitem__, reverse=True)
    hands = [Valued(tuple(card.points for card in each.hand.cards), each.values) for each in dealt]
    typical = [hand for hand in hands if hand.best is ranked[0]]
    return Entry(_letters(ranked), means[ranked[0]] - means[ranked[1]], chance, tuple(typical or hands))


def _letters(ranked: list[Move]) -> str:
    """Write the best move's letter.

    After a double or a surrender, a small letter says what to do when that is not allowed.
    """
    best, *others = (LETTERS[move] for move in ranked)
    instead = {"D": "HS", "R": "HSP"}.get(best, "")
    return best + next((letter.lower() for letter in others if letter in instead), "")
