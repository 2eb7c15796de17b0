"""The best play from a full shoe, worked out ahead for every hand."""

from functools import lru_cache

import numpy as np

from bot.game.hand import Move
from bot.game.rules import Rules
from bot.odds import hands
from bot.odds.openings import every_hand_against, openings
from bot.odds.unseen import POINTS

# Moves from best to worst, by the upcard's points followed by the hand's, lowest first.
Strategy = dict[tuple[int, ...], tuple[Move, ...]]

_HIT, _STAND = (Move.HIT, Move.STAND), (Move.STAND, Move.HIT)


@lru_cache(maxsize=1)
def best_strategy(rules: Rules) -> Strategy:
    """A hand from a split is played as the same cards would be without one."""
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
