"""Which of a crowd's hands are shown, and where: the most held, on the largest cards that leave every index in view."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.picture.art.cards import LARGE, MEDIUM, SMALL, SMALLER, CardSize
from bot.picture.art.felt import WIDTH
from bot.picture.fans import TOTALS, Fan, spread, width_needed
from bot.picture.scene import SharedHand

MAX_HANDS = 8

_ROOM = WIDTH - 16
_NARROWEST_HAND, _WIDEST_HAND = 150, 330
_BREATH = 8  # keeps a lit hand's glow off its neighbour
_REST_WIDTH = 84
_MIN_GAP, _WIDEST_GAP = 4, 12  # between rows


class Plan(NamedTuple):
    dealer: CardSize
    cards: CardSize
    rows: int
    plate: int  # the height of the one that counts a hand's holders

    @property
    def pitch(self) -> int:
        return self.cards.height + TOTALS[self.cards][1] + self.plate + 2

    def spare(self, rows: int, bottom: int) -> int:
        """Return the height that the dealer and so many rows leave free."""
        return bottom - self.dealer.height - 12 - self.pitch * rows


# No card is smaller than these, whose indices can still be read on a phone.
_PLANS = (
    Plan(LARGE, LARGE, 1, 40),
    Plan(LARGE, MEDIUM, 1, 40),
    Plan(SMALL, SMALL, 2, 30),
    Plan(SMALL, SMALLER, 2, 30),
)


class Place(NamedTuple):
    shared: SharedHand
    fan: Fan
    width: int
    bottom: int  # of its plate


class CrowdLayout(NamedTuple):
    plan: Plan
    places: list[Place]
    top: int  # of the first row
    rest: tuple[int, int] | None  # where to count the hands that have no place


def arrange_crowd(hands: Sequence[SharedHand], bottom: int) -> CrowdLayout:
    """Place hands between the dealer and `bottom`. If some must be left out, those that may act come first."""
    layout = _arrange(hands, bottom)
    return _arrange(sorted(hands, key=lambda shared: not shared.hand.active), bottom) if layout.rest else layout


def _arrange(hands: Sequence[SharedHand], bottom: int) -> CrowdLayout:
    counts = [len(shared.hand.cards) for shared in hands]
    plan, rows = _choose(counts, bottom)
    gap = min(_WIDEST_GAP, max(0, plan.spare(len(rows), bottom)) // (len(rows) + 1))
    top = bottom - (plan.pitch + gap) * len(rows)
    cut = sum(map(len, rows)) < len(counts)
    places: list[Place] = []
    rest = None
    for number, row in enumerate(rows, 1):
        floor = top + (plan.pitch + gap) * number - gap // 2
        kept = _REST_WIDTH if cut and number == len(rows) else 0
        widths = _widths(row, plan, _ROOM - kept)
        left = (WIDTH - kept - sum(widths)) // 2
        for count, width in zip(row, widths, strict=True):
            x, height = left + width // 2, plan.pitch - plan.plate - 2
            (fan,) = spread((count,), plan.cards, x, floor - plan.plate - 2, width - _BREATH, height)
            places.append(Place(hands[len(places)], fan, width, floor))
            left += width
        if kept:
            rest = left + kept // 2, floor - plan.pitch // 2 - 8
    return CrowdLayout(plan, places, top, rest)


def _choose(counts: Sequence[int], bottom: int) -> tuple[Plan, list[Sequence[int]]]:
    for shown in range(min(len(counts), MAX_HANDS), 0, -1):
        last_room = _ROOM - (_REST_WIDTH if shown < len(counts) else 0)
        for plan in _PLANS:
            for rows in _divisions(counts[:shown], plan.rows):
                needs = [sum(_need(count, plan) for count in row) for row in rows]
                low_enough = plan.spare(len(rows), bottom) >= _MIN_GAP * (len(rows) + 1)
                if low_enough and max(needs) <= _ROOM and needs[-1] <= last_room:
                    return plan, rows
    return _PLANS[0], [counts[:1]] if counts else []


def _divisions(counts: Sequence[int], rows: int) -> list[list[Sequence[int]]]:
    """Return the ways to break hands into rows and keep their order, the most even first."""
    if rows == 1 or len(counts) == 1:
        return [[counts]]
    breaks = sorted(range(1, len(counts)), key=lambda first: abs(2 * first - len(counts)))
    return [[counts[:first], counts[first:]] for first in breaks]


def _need(count: int, plan: Plan) -> int:
    return max(_NARROWEST_HAND, width_needed([count], plan.cards) + _BREATH)


def _widths(row: Sequence[int], plan: Plan, room: int) -> list[int]:
    needs = [min(room, _need(count, plan)) for count in row]
    if max(needs) * len(row) <= room:
        return [max(*needs, min(_WIDEST_HAND, room // len(row)))] * len(row)
    return [need + (room - sum(needs)) // len(row) for need in needs]
