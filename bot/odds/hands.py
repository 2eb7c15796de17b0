"""Every set of cards that a player can hold without busting, numbered from the fewest cards to the most."""

from collections.abc import Iterable

import numpy as np

from bot.odds.unseen import POINTS

# A set of cards is one integer, with five bits for the copies of each kind, so a draw is an addition.
_ONE_CARD = np.array([32**kind for kind in range(10)])


def _list_hands() -> list[tuple[int, ...]]:
    hands: list[tuple[int, ...]] = [()]
    for held in hands:
        hands.extend((*held, points) for points in range(max(held, default=1), min(10, 21 - sum(held)) + 1))
    return hands


_KEYS = np.array([sum(32 ** (points - 1) for points in held) for held in _list_hands()])
_BY_KEY = np.argsort(_KEYS)

COPIES = (_KEYS[:, None] // _ONE_CARD % 32).astype(np.int8)  # of each kind of card, aces to tens
SIZE = COPIES.sum(axis=1)
HARD_TOTAL = (COPIES * np.array(POINTS)).sum(axis=1)
IS_SOFT = (COPIES[:, 0] > 0) & (HARD_TOTAL <= 11)
TOTAL = HARD_TOTAL + 10 * IS_SOFT

BUST = len(_KEYS)
# The hand that each hand becomes with each kind of card.
AFTER_DRAW = np.where(
    HARD_TOTAL[:, None] + np.array(POINTS) > 21,
    BUST,
    _BY_KEY.take(np.searchsorted(_KEYS, _KEYS[:, None] + _ONE_CARD, sorter=_BY_KEY), mode="clip"),
).astype(np.int16)


def hand_number(cards: Iterable[int]) -> int:
    """Return the number of the hand that holds cards of these points."""
    hand = 0
    for points in cards:
        hand = int(AFTER_DRAW[hand, points - 1])
    return hand
