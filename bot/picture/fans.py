"""How a seat's hands share the room that it has: the largest cards that leave every index in view."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.picture.art.cards import CARD_SIZES, LARGE, LEAST, MEDIUM, SMALL, SMALLER, TINY, CardSize

_GAP = 12
_CLEARANCE = 18  # a hand fans out wider than its indices need only while this much stays clear beside it
# The size of a total's text, and how far its pill hangs below the cards.
TOTALS = {LARGE: (30, 5), MEDIUM: (30, 12), SMALL: (26, 10), SMALLER: (26, 8), TINY: (22, 5), LEAST: (22, 10)}


class Fan(NamedTuple):
    """One hand's place, by the centre of its cards."""

    x: float
    y: float
    size: CardSize
    step: float
    cards: int
    room: float

    @property
    def width(self) -> float:
        return self.size.width + self.step * (max(1, self.cards) - 1)

    def places(self) -> Iterator[tuple[int, int]]:
        """Yield the centre of each card. Those in the middle lie a little higher, as in a fan."""
        middle = (self.cards - 1) / 2
        for number in range(self.cards):
            arch = ((number - middle) / max(middle, 1.5)) ** 2 * self.size.height * 0.035
            yield round(self.x + (number - middle) * self.step), round(self.y + arch - 2)


def width_needed(counts: Sequence[int], size: CardSize) -> int:
    """Measure hands of so many cards side by side. A lone card keeps room for the one that must follow."""
    return sum(size.width + size.corner * (max(2, count) - 1) + _gap(size) for count in counts)


@lru_cache(maxsize=128)
def spread(
    counts: tuple[int, ...], largest: CardSize, x: float, bottom: float, width: float, height: float
) -> Sequence[Fan]:
    """Place hands of so many cards in a box, given by the middle of its lower edge."""
    size, rows = _choose(counts, largest, width, height)
    pitch = size.height + TOTALS[size][1]
    bottom -= max(0, min(height, largest.height + TOTALS[largest][1]) - pitch * len(rows)) / 3
    fans = []
    for number, row in enumerate(rows):
        y = bottom - pitch * (len(rows) - number) + size.height / 2
        overlaps = sum(max(2, count) - 1 for count in row)
        spare = width - len(row) * (size.width + _gap(size))
        easy = min((spare - _CLEARANCE * len(row)) / overlaps, size.width * (0.54 if size.compact else 0.74))
        step = max(1, easy, min(spare / overlaps, size.corner))
        slack = min(max(0, spare - step * overlaps) / len(row), 24)
        rooms = [size.width + step * (max(2, count) - 1) + _gap(size) + slack for count in row]
        left = x - sum(rooms) / 2
        for count, room in zip(row, rooms, strict=True):
            fans.append(Fan(left + room / 2, y, size, step, count, room))
            left += room
    return fans


def _gap(size: CardSize) -> int:
    return min(_GAP, size.width // 6)


def _choose(
    counts: Sequence[int], largest: CardSize, width: float, height: float
) -> tuple[CardSize, list[Sequence[int]]]:
    half = (len(counts) + 1) // 2
    arrangements = [[counts], [counts[:half], counts[half:]]] if len(counts) > 1 else [[counts]]
    for size in CARD_SIZES[CARD_SIZES.index(largest) :]:
        for rows in arrangements:
            tall = len(rows) * (size.height + TOTALS[size][1])
            if tall <= height and all(width_needed(row, size) <= width for row in rows):
                return size, rows
    return LEAST, arrangements[-1]
