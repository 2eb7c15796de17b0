"""Where everything in a scene goes. A phone shows it at two fifths of its size, so 22 pixels is small text."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.picture.art.cards import LARGE, MEDIUM, SMALL, CardSize
from bot.picture.art.cloth import Printing
from bot.picture.art.equipment import SHOE, SHOE_LEVELS
from bot.picture.art.felt import HEIGHT, WIDTH
from bot.picture.art.stacks import chips_for
from bot.picture.drawing.labels import BY_SIGN
from bot.picture.drawing.legible import cloth_lines, label, seat_name
from bot.picture.fans import spread, width_needed
from bot.picture.hands import TAGS_HEIGHT, dealer_pieces, hand_pieces, light_first, tag_row
from bot.picture.pieces import PLAYING, WAITING, BettingCircle, Piece, Plate, ShoePiece, Stack
from bot.picture.scene import Scene, SeatScene

_MARGIN = 8
_NARROWEST_SEAT = 140
_CLOTH_TOP = 154


class Plan(NamedTuple):
    """The measures that follow from the number of seats."""

    dealer: CardSize
    cards: CardSize
    has_cloth: bool  # whether the rules are printed on the felt
    rows: tuple[tuple[int, int], ...]  # the top and bottom of each row of seats
    plate: tuple[int, int]
    curve: int  # how much higher a seat at the side is than one in the middle
    chip: int  # the width of one on a plate
    bet: int  # the width of one on the betting spot
    spot: int


_ROOMY = Plan(LARGE, LARGE, True, ((238, HEIGHT - 4),), (240, 64), 8, chip=42, bet=60, spot=104)
_BUSY = Plan(LARGE, MEDIUM, True, ((244, HEIGHT - 8),), (202, 58), 12, chip=34, bet=60, spot=104)
_CROWDED = Plan(SMALL, SMALL, False, ((102, 286), (291, HEIGHT - 5)), (202, 58), 3, chip=34, bet=42, spot=76)
PLANS = (_ROOMY, _BUSY, _CROWDED)


class Arrangement(NamedTuple):
    """A scene's pieces, with each group listed from the bottom up."""

    printing: Printing
    shoe: ShoePiece
    dealer: tuple[Piece, ...]
    seats: list[Piece]

    @property
    def pieces(self) -> list[Piece]:
        return [self.shoe, *self.dealer, *self.seats]


def _plan_for(scene: Scene) -> Plan:
    return _ROOMY if len(scene.seats) <= 2 else _BUSY if len(scene.seats) <= 4 else _CROWDED


def arrange(scene: Scene) -> Arrangement:
    plan = _plan_for(scene)
    return Arrangement(
        Printing(cloth_lines(scene.cloth) if plan.has_cloth else (), _CLOTH_TOP, scene.felt),
        ShoePiece(*SHOE, round(min(1, max(0, scene.shoe_left)) * SHOE_LEVELS), scene.back),
        tuple(dealer_pieces(scene, plan.dealer, scene.back)),
        _seats(scene, plan) if scene.seats else list(_vacant_spots()),
    )


def _seats(scene: Scene, plan: Plan) -> list[Piece]:
    pieces: list[Piece] = []
    numbers = range(len(scene.seats))
    rows = [numbers] if len(plan.rows) == 1 else [numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]]
    for row, (top, bottom) in zip(rows, plan.rows, strict=True):
        widths = _widths([scene.seats[number] for number in row], plan)
        left = (WIDTH - sum(widths)) / 2
        for number, width in zip(row, widths, strict=True):
            x = round(left + width / 2)
            lift = round(plan.curve * ((x - WIDTH / 2) / 236) ** 2)
            pieces += _seat(scene, number, plan, x, int(width), top - lift, bottom - lift)
            left += width
    return light_first(pieces)


def _widths(seats: Sequence[SeatScene], plan: Plan) -> list[float]:
    """Give the seats equal widths, until one needs more than its share and others can spare it."""
    share = (WIDTH - 2 * _MARGIN) / len(seats)
    needs = [max(_NARROWEST_SEAT, width_needed([len(hand.cards) for hand in seat.hands], plan.cards)) for seat in seats]
    wanted = sum(max(0, need - share) for need in needs)
    spare = sum(max(0, share - need) for need in needs)
    moved = min(wanted, spare)
    if not moved:
        return [share] * len(seats)
    return [share + (need - share) * moved / (wanted if need > share else spare) for need in needs]


def _vacant_spots() -> Iterator[Piece]:
    for place in range(-3, 4):
        yield BettingCircle(
            round(WIDTH / 2 + 380 * math.sin(place * 0.22)),
            round(380 * math.cos(place * 0.22) - 4),
            66,
            True,
            place + 3,
        )


def _seat(scene: Scene, number: int, plan: Plan, x: int, width: int, top: int, bottom: int) -> list[Piece]:
    seat = scene.seats[number]
    plate = _plate(seat, number, plan, x, width, bottom)
    floor = bottom - plate.height - 2
    tags = tag_row(seat.tags, number, x, floor, width) if seat.tags else []
    pieces: list[Piece] = []
    if seat.hands:
        floor -= TAGS_HEIGHT if tags else 0
        fans = spread(tuple(len(hand.cards) for hand in seat.hands), plan.cards, x, floor, width, floor - top)
        for place, fan in enumerate(fans):
            pieces += hand_pieces(seat.hands[place], fan, number, place, scene.four_colour, scene.felt, scene.back)
    else:
        y = floor - plan.spot // 2 - TAGS_HEIGHT + 2
        pieces.append(BettingCircle(x, y, plan.spot, not seat.stake, number))
        if seat.stake:
            pieces.append(Stack(x, y + plan.spot // 12, seat.stake, plan.bet, number))
    pieces.append(plate)
    if plate.indent:
        rise = (len(chips_for(seat.stake)) - 1) * plan.chip // 22
        pieces.append(
            Stack(x - (plate.width - plan.chip) // 2 + 6, plate.y + min(rise, 6), seat.stake, plan.chip, number)
        )
    return [*pieces, *tags]


def _plate(seat: SeatScene, number: int, plan: Plan, x: int, room: int, bottom: int) -> Plate:
    width, height = min(room - 4, plan.plate[0]), plan.plate[1]
    style = BY_SIGN[seat.sign] if seat.net_label else PLAYING if any(hand.active for hand in seat.hands) else WAITING
    amount = label(seat.net_label or seat.stake_label)
    name, y = seat_name(seat.names, number + 1), bottom - height // 2
    plate = Plate(x, y, width, height, name, amount, style, 0, number, seat.nameplate, seat.badge)
    # A loser's chips have gone to the dealer, and a long name or number needs their place.
    has_chips = seat.stake and seat.hands and seat.sign >= 0 and plate.spare >= plan.chip + 4
    return plate._replace(indent=plan.chip + 4) if has_chips else plate
