"""Where everything in a scene goes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.game.payouts import Outcome
from bot.ui.picture.cards import LARGE, MEDIUM, SMALL, CardSize
from bot.ui.picture.fans import TOTALS, Fan, spread, width_needed
from bot.ui.picture.felt import HEIGHT, WIDTH
from bot.ui.picture.legible import label, seat_name
from bot.ui.picture.pieces import ACTIVE, BY_OUTCOME, BY_SIGN, PLAIN, Badge, Glow, LaidCard, Piece, Plate, Stack
from bot.ui.picture.scene import HandScene, Scene, SeatScene

_MARGIN = 8
_NARROWEST_SEAT = 140
_DEALER_ROOM = 330
_OUT_OF_PLAY = (Outcome.BUST, Outcome.SURRENDER)


class Plan(NamedTuple):
    """The measures that follow from the number of seats."""

    dealer: CardSize
    cards: CardSize
    cloth_top: int
    rows: tuple[tuple[int, int], ...]  # the top and bottom of each row of seats
    plate: tuple[int, int]
    curve: int  # how much higher a seat at the side is than one in the middle


_ROOMY = Plan(LARGE, LARGE, 178, ((266, HEIGHT - 10),), (220, 58), 20)
_BUSY = Plan(LARGE, MEDIUM, 182, ((274, HEIGHT - 12),), (200, 56), 30)
_CROWDED = Plan(SMALL, SMALL, 112, ((162, 338), (346, HEIGHT - 6)), (176, 48), 8)


def plan_for(scene: Scene) -> Plan:
    return _ROOMY if len(scene.seats) <= 2 else _BUSY if len(scene.seats) <= 4 else _CROWDED


def arrange(scene: Scene) -> list[Piece]:
    """The scene's pieces, from the bottom up."""
    plan = plan_for(scene)
    pieces = list(_dealer(scene, plan))
    numbers = range(len(scene.seats))
    rows = [numbers] if len(plan.rows) == 1 else [numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]]
    for row, (top, bottom) in zip(rows, plan.rows, strict=True):
        widths = _widths([scene.seats[number] for number in row], plan)
        left = (WIDTH - sum(widths)) / 2
        for number, width in zip(row, widths, strict=True):
            x = round(left + width / 2)
            lift = round(plan.curve * ((x - WIDTH / 2) / 260) ** 2)
            pieces += _seat(scene, number, plan, x, int(width), top - lift, bottom - lift)
            left += width
    return sorted(pieces, key=lambda piece: not isinstance(piece, Glow))


def _widths(seats: Sequence[SeatScene], plan: Plan) -> list[float]:
    """Equal shares, until a seat needs more than its share and others can spare it."""
    if not seats:
        return []
    share = (WIDTH - 2 * _MARGIN) / len(seats)
    needs = [max(_NARROWEST_SEAT, width_needed([len(hand.cards) for hand in seat.hands], plan.cards)) for seat in seats]
    wanted = sum(max(0, need - share) for need in needs)
    spare = sum(max(0, share - need) for need in needs)
    moved = min(wanted, spare)
    if not moved:
        return [share] * len(seats)
    return [share + (need - share) * moved / (wanted if need > share else spare) for need in needs]


def _dealer(scene: Scene, plan: Plan) -> Iterator[Piece]:
    if not scene.dealer:
        return
    height = plan.dealer.height + TOTALS[plan.dealer][1]
    (fan,) = spread([len(scene.dealer)], plan.dealer, WIDTH / 2, 14 + height, _DEALER_ROOM, height)
    for card, (x, y) in zip(scene.dealer, fan.places(), strict=True):
        yield LaidCard(x, y, card, fan.size, scene.four_colour, False, None)
    if scene.dealer_total:
        size = TOTALS[plan.dealer][0]
        total = Badge(0, round(fan.y), label(scene.dealer_total), size, BY_OUTCOME[scene.dealer_outcome], 90)
        yield total._replace(x=round(fan.x - fan.width / 2 - total.width / 2 - 8))


def _seat(scene: Scene, number: int, plan: Plan, x: int, width: int, top: int, bottom: int) -> Iterator[Piece]:
    seat = scene.seats[number]
    plate_width, plate_height = min(width - 8, plan.plate[0]), plan.plate[1]
    plate_top = bottom - plate_height
    tags = _tags(seat, x, plate_top, width - 4, 14 if plan is _CROWDED else 18)
    floor = min((tag.y - tag.height // 2 for tag in tags), default=plate_top - 4) - 1
    chip_width = 38 if plan is _CROWDED or plate_width < 180 else 48
    if seat.hands:
        fans = spread([len(hand.cards) for hand in seat.hands], plan.cards, x, floor, width, max(floor - top, 0))
        for hand, fan in zip(seat.hands, fans, strict=True):
            yield from _hand(hand, fan, number, scene.four_colour)
    yield Plate(
        x,
        plate_top + plate_height // 2,
        plate_width,
        plate_height,
        seat_name(seat.names, number + 1),
        label(seat.net_label or seat.stake_label),
        BY_SIGN[seat.sign] if seat.net_label else PLAIN,
        any(hand.active for hand in seat.hands),
        chip_width + 2 if seat.stake and seat.hands else 0,
    )
    if seat.stake and seat.hands:
        yield Stack(
            x - (plate_width - chip_width) // 2 + 5, bottom - plate_height // 2 + 4, seat.stake, chip_width, number
        )
    elif seat.stake:
        yield Stack(x, floor - 50, seat.stake, 64, number)
    yield from tags


def _hand(hand: HandScene, fan: Fan, seat: int, four_colour: bool) -> Iterator[Piece]:
    if hand.active:
        border = 8 + fan.size.width // 7
        yield Glow(round(fan.x), round(fan.y), round(fan.width) + border, fan.size.height + border)
    for card, (x, y) in zip(hand.cards, fan.places(), strict=True):
        yield LaidCard(x, y, card, fan.size, four_colour, hand.outcome in _OUT_OF_PLAY, seat)
    if hand.total:
        size, hang = TOTALS[fan.size]
        look = ACTIVE if hand.active else BY_OUTCOME[hand.outcome]
        total = Badge(round(fan.x), 0, label(hand.total) + (" ×2" if hand.doubled else ""), size, look, int(fan.room))
        yield total._replace(y=round(fan.y + fan.size.height / 2 + hang - total.height / 2))


def _tags(seat: SeatScene, x: int, bottom: int, width: int, size: int) -> list[Badge]:
    """In one row over the plate. When it is too narrow, each gives up the same part of its width."""
    looks = [BY_SIGN[tag.sign]._replace(mark=None) if tag.sign else PLAIN for tag in seat.tags]
    tags = [Badge(0, 0, label(tag.text), size, look, width) for tag, look in zip(seat.tags, looks, strict=True)]
    natural = sum(tag.width + 2 for tag in tags)
    if natural > width:
        tags = [tag._replace(room=tag.width * width // natural) for tag in tags]
    left, row = x - sum(tag.width + 2 for tag in tags) // 2, []
    for tag in tags:
        row.append(tag._replace(x=left + 1 + tag.width // 2, y=bottom - tag.height // 2 - 1))
        left += tag.width + 2
    return row
