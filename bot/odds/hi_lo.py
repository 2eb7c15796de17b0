"""The Hi-Lo count: 2 to 6 add one, tens and aces take one away."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import NamedTuple

from bot.game.cards import DECK, Card
from bot.odds.cells import Valued
from bot.odds.unseen import POINTS, Unseen, full_shoe

_TAGS = dict(zip(POINTS, (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), strict=True))
_LOW, _HIGH = (4, 2, 6, 3, 5), (10, 10, 1, 10, 10)  # each spread as evenly as it can be, wherever it is cut off
SUIT = len(DECK) // 4  # the cards in one suit


class CountPlay(NamedTuple):
    """A decision from a depleted shoe."""

    hand: Valued
    up: int
    unseen: Unseen
    from_a_fresh_shoe: Valued


def tag(card: Card) -> int:
    return _TAGS[card.points]


def running_count(cards: Iterable[Card]) -> int:
    return sum(map(tag, cards))


def count_leaving(unseen: Unseen) -> int:
    """Return the running count of all the cards but these. A whole shoe counts to nought."""
    return -sum(_TAGS[points] * copies for points, copies in zip(POINTS, unseen, strict=True))


def true_count(running: int, cards_left: int) -> float:
    return running * len(DECK) / cards_left


def depths(decks: int) -> range:
    """Return the numbers of cards that a question may leave in the shoe.

    They are a quarter of it or more, in half decks or, in a small shoe, quarter decks.
    """
    step = SUIT if decks <= 2 else 2 * SUIT
    return range(-(-decks * SUIT // step) * step, decks * len(DECK), step)


def typical_shoe(running: int, cards_left: int) -> Unseen:
    """Return the unseen cards at that count, with no rank stranger than it has to be.

    `cards_left` must be a whole number of suits.
    """
    left = dict(zip(POINTS, (copies // 4 * (cards_left // SUIT) for copies in full_shoe(1)), strict=True))
    more, fewer = (_HIGH, _LOW) if running > 0 else (_LOW, _HIGH)
    swaps, is_odd = divmod(abs(running), 2)
    for points in islice(cycle(more), swaps):
        left[points] += 1
    for points in islice(cycle(fewer), swaps + is_odd):
        left[points] -= 1
    left[8] += is_odd  # an 8 counts for nothing, and keeps the number of cards right
    return tuple(left.values())
