"""Where everything in a scene goes."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.game.payouts import Outcome
from bot.ui.picture.art.cards import LARGE, MEDIUM, SMALL, CardSize
from bot.ui.picture.art.cloth import Printing
from bot.ui.picture.art.equipment import SHOE, SHOE_LEVELS
from bot.ui.picture.art.felt import HEIGHT, WIDTH
from bot.ui.picture.art.felts import pool_colour
from bot.ui.picture.art.stacks import chips_for
from bot.ui.picture.drawing.labels import ACTIVE, BY_OUTCOME, BY_SIGN, PLAIN, pill, pill_height
from bot.ui.picture.drawing.legible import cloth_lines, label, seat_name
from bot.ui.picture.drawing.lettering import SIZES, measure
from bot.ui.picture.fans import TOTALS, Fan, spread, width_needed
from bot.ui.picture.pieces import PLAYING, WAITING, Badge, BettingCircle, Glow, LaidCard, Piece, Plate, ShoePiece, Stack
from bot.ui.picture.scene import HandScene, Scene, SeatScene

_MARGIN = 8
_NARROWEST_SEAT = 128
_DEALER_ROOM = 290
_LONGEST_BESIDE_CHIPS = 7  # characters of a net
_TAG_LOOKS = {0: PLAIN, 1: BY_SIGN[1]._replace(mark=None), -1: BY_SIGN[-1]._replace(mark=None)}
_OUT_OF_PLAY = (Outcome.BUST, Outcome.SURRENDER)


class Plan(NamedTuple):
    """The measures that follow from the number of seats."""

    dealer: CardSize
    cards: CardSize
    cloth_top: int
    rows: tuple[tuple[int, int], ...]  # the top and bottom of each row of seats
    plate: tuple[int, int]
    curve: int  # how much higher a seat at the side is than one in the middle
    chip: int  # the width of one on a plate
    bet: int  # the width of one on the betting spot
    spot: int
    tag: int  # the size of its text


_ROOMY = Plan(LARGE, LARGE, 160, ((238, HEIGHT - 8),), (204, 52), 14, chip=42, bet=60, spot=104, tag=16)
_BUSY = Plan(LARGE, MEDIUM, 160, ((248, HEIGHT - 12),), (184, 52), 16, chip=34, bet=60, spot=104, tag=16)
_CROWDED = Plan(SMALL, SMALL, 100, ((142, 307), (310, HEIGHT - 4)), (168, 44), 6, chip=34, bet=42, spot=76, tag=14)
PLANS = (_ROOMY, _BUSY, _CROWDED)


class Arrangement(NamedTuple):
    """Each group of pieces is listed from the bottom up."""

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
        Printing(cloth_lines(scene.cloth), plan.cloth_top, brief=plan is _CROWDED, felt=scene.felt),
        ShoePiece(*SHOE, round(min(1, max(0, scene.shoe_left)) * SHOE_LEVELS), scene.back),
        tuple(_dealer(scene, plan)),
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
    return sorted(pieces, key=lambda piece: not isinstance(piece, Glow))


def _widths(seats: Sequence[SeatScene], plan: Plan) -> list[float]:
    """Equal shares, until a seat needs more than its share and others can spare it."""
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


def _dealer(scene: Scene, plan: Plan) -> Iterator[Piece]:
    if not scene.dealer:
        return
    size, hang = TOTALS[plan.dealer]
    height = plan.dealer.height + hang
    (fan,) = spread(
        [len(scene.dealer)], plan.dealer, WIDTH / 2, height + (8 if plan is _CROWDED else 12), _DEALER_ROOM, height
    )
    for card, (x, y) in zip(scene.dealer, fan.places(), strict=True):
        yield LaidCard(x, y, card, fan.size, scene.four_colour, False, None, 0, scene.back)
    if scene.dealer_total:
        total = label(scene.dealer_total), size, BY_OUTCOME[scene.dealer_outcome], 90
        x = round(fan.x - fan.width / 2 - pill(*total).width / 2 - 6)
        yield Badge(x, round(fan.y + fan.size.height * 0.2), *total, None, 0)


def _seat(scene: Scene, number: int, plan: Plan, x: int, width: int, top: int, bottom: int) -> list[Piece]:
    seat = scene.seats[number]
    plate = _plate(seat, number, plan, x, width, bottom)
    floor = bottom - plate.height - 2
    tags = _tags(seat, number, x, floor, width - 4, plan.tag)
    pieces: list[Piece] = []
    if seat.hands:
        floor -= pill_height(tags[0].size) + 1 if tags else 2
        fans = spread([len(hand.cards) for hand in seat.hands], plan.cards, x, floor, width, floor - top)
        for place, fan in enumerate(fans):
            pieces += _hand(seat.hands[place], fan, number, place, scene)
    else:
        y = floor - plan.spot // 2 - 22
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
    width, height = min(room - 6, plan.plate[0]), plan.plate[1]
    look = BY_SIGN[seat.sign] if seat.net_label else PLAYING if any(hand.active for hand in seat.hands) else WAITING
    amount = label(seat.net_label or seat.stake_label)
    # A loser's chips have gone to the dealer, and a long number needs their place.
    chips = seat.stake and seat.hands and seat.sign >= 0 and (len(amount) <= _LONGEST_BESIDE_CHIPS or width > 190)
    name = seat_name(seat.names, number + 1)
    y, indent = bottom - height // 2, plan.chip + 4 if chips else 0
    return Plate(x, y, width, height, name, amount, look, indent, number, seat.nameplate, seat.badge)


def _hand(hand: HandScene, fan: Fan, seat: int, place: int, scene: Scene) -> list[Piece]:
    dim, border = hand.outcome in _OUT_OF_PLAY, 8 + fan.size.width // 7
    pieces: list[Piece] = [
        LaidCard(x, y, card, fan.size, scene.four_colour, dim, seat, place, scene.back)
        for card, (x, y) in zip(hand.cards, fan.places(), strict=True)
    ]
    if hand.active:
        width, height = round(fan.width) + border, fan.size.height + border
        pieces.append(Glow(round(fan.x), round(fan.y), width, height, pool_colour(scene.felt)))
    if hand.total:
        size, hang = TOTALS[fan.size]
        look = ACTIVE if hand.active else BY_OUTCOME[hand.outcome]
        text = label(hand.total) + (" ×2" if hand.doubled else "")
        y = round(fan.y + (fan.size.height - pill_height(size)) / 2 + hang)
        pieces.append(Badge(round(fan.x), y, text, size, look, min(int(fan.room), 140), seat, place))
    return pieces


def _tags(seat: SeatScene, number: int, x: int, bottom: int, width: int, size: int) -> list[Badge]:
    """In one row over the plate, at the largest size at which they all fit."""
    texts = [(label(tag.text), _TAG_LOOKS[tag.sign]) for tag in seat.tags if label(tag.text)]
    if not texts:
        return []
    natural = sum(measure(text, size) + size * 2 // 3 + 2 for text, _ in texts)
    size = next((each for each in SIZES if each <= size and natural * each <= width * size), SIZES[-1])
    widths = [pill(text, size, look, width).width for text, look in texts]
    if (taken := sum(widths) + 2 * len(texts)) > width + 4:
        widths = [each * width // taken for each in widths]
    left, row = x - (sum(widths) + 2 * len(texts)) // 2, []
    for (text, look), room in zip(texts, widths, strict=True):
        row.append(Badge(left + 1 + room // 2, bottom - pill_height(size) // 2, text, size, look, room, number, None))
        left += room + 2
    return row
