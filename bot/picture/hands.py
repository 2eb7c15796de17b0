"""A hand as pieces: its cards, its total, the light on it while it may act, and the tags under it."""

from collections.abc import Iterator, Sequence

from bot.game.payouts import Outcome
from bot.picture.art.cards import CardSize
from bot.picture.art.felt import WIDTH
from bot.picture.art.outfits import BackArt, FeltArt
from bot.picture.drawing.colours import FELT_POOL
from bot.picture.drawing.labels import ACTIVE, ANY_WIDTH, BY_OUTCOME, BY_SIGN, PLAIN, LabelStyle, pill, pill_height
from bot.picture.drawing.legible import label
from bot.picture.fans import TOTALS, Fan, spread
from bot.picture.pieces import Glow, LaidCard, LaidPill, Piece
from bot.picture.scene import CrowdScene, HandScene, Scene, Tag

_DEALER_ROOM, _DEALER_TOP = 270, 8
_DEALER_TOTAL, _DEALER_TOTAL_ROOM = 30, 100
_MAX_TOTAL_WIDTH = 140
_OUT_OF_PLAY = (Outcome.BUST, Outcome.SURRENDER)

_TAG_SIZE, _TAG_GAP = 22, 2
TAGS_HEIGHT = pill_height(_TAG_SIZE)

_TAG_STYLES = {**BY_SIGN, 0: PLAIN}

_Wording = tuple[str, LabelStyle]


def dealer_pieces(scene: Scene | CrowdScene, size: CardSize, back: BackArt | None = None) -> list[Piece]:
    if not scene.dealer:
        return []
    height = size.height + TOTALS[size][1]
    (fan,) = spread((len(scene.dealer),), size, WIDTH / 2, height + _DEALER_TOP, _DEALER_ROOM, height)
    pieces: list[Piece] = [
        LaidCard(x, y, card, fan.size, scene.four_colour, False, None, 0, back)
        for card, (x, y) in zip(scene.dealer, fan.places(), strict=True)
    ]
    if scene.dealer_total:
        total = label(scene.dealer_total), _DEALER_TOTAL, BY_OUTCOME[scene.dealer_outcome], _DEALER_TOTAL_ROOM
        x = round(fan.x - fan.width / 2 - pill(*total).width / 2 - 6)
        pieces.append(LaidPill(x, round(fan.y + fan.size.height * 0.2), *total, None, 0))
    return pieces


def hand_pieces(
    hand: HandScene,
    fan: Fan,
    seat: int,
    place: int,
    four_colour: bool,
    felt: FeltArt | None = None,
    back: BackArt | None = None,
) -> list[Piece]:
    """Lay out a player's hand. `place` is its number within its seat."""
    dim, border = hand.outcome in _OUT_OF_PLAY, 8 + fan.size.width // 7
    pieces: list[Piece] = [
        LaidCard(x, y, card, fan.size, four_colour, dim, seat, place, back)
        for card, (x, y) in zip(hand.cards, fan.places(), strict=True)
    ]
    if hand.active:
        width, height = round(fan.width) + border, fan.size.height + border
        pieces.append(Glow(round(fan.x), round(fan.y), width, height, felt.pool if felt else FELT_POOL))
    if hand.total:
        size, hang = TOTALS[fan.size]
        style = ACTIVE if hand.active else BY_OUTCOME[hand.outcome]
        text = label(hand.total) + (" ×2" if hand.doubled else "")
        y = round(fan.y + (fan.size.height - pill_height(size)) / 2 + hang)
        pieces.append(LaidPill(round(fan.x), y, text, size, style, min(int(fan.room), _MAX_TOTAL_WIDTH), seat, place))
    return pieces


def light_first(pieces: list[Piece]) -> list[Piece]:
    """Put every glow under the other pieces, or it would cover its neighbour's cards."""
    return sorted(pieces, key=lambda piece: not isinstance(piece, Glow))


def tag_row(tags: Sequence[Tag], seat: int, x: int, bottom: int, room: int) -> list[LaidPill]:
    """Lay out a seat's insurance and side bets in one row, given the middle of its lower edge.

    Where they do not fit they say less, because the message's text has it all.
    """
    wordings = next(each for each in _ever_shorter(tags) if sum(map(_width, each)) <= room)
    left, row = x - sum(map(_width, wordings)) // 2, []
    for text, style in wordings:
        width = _width((text, style))
        row.append(
            LaidPill(left + width // 2, bottom - TAGS_HEIGHT // 2, text, _TAG_SIZE, style, ANY_WIDTH, seat, None)
        )
        left += width
    return row


def _ever_shorter(tags: Sequence[Tag]) -> Iterator[list[_Wording]]:
    """Yield ever shorter wordings, down to none. What was lost gives way first, and what was won last."""
    kept = list(tags)
    while kept:
        for least_sign in (-1, 0, 1, 2):
            yield [_in_full(tag) if tag.sign >= least_sign else _by_name(tag) for tag in kept]
        kept.remove(min(kept, key=lambda tag: tag.sign))
    yield []


def _in_full(tag: Tag) -> _Wording:
    """Word a tag with its amount, whose sign does for a mark. With one space, 2:1 and 100 would run together."""
    return f"{label(tag.name)}  {label(tag.amount)}", _TAG_STYLES[tag.sign]._replace(mark=None)


def _by_name(tag: Tag) -> _Wording:
    return label(tag.name), _TAG_STYLES[tag.sign]


def _width(wording: _Wording) -> int:
    text, style = wording
    return pill(text, _TAG_SIZE, style, ANY_WIDTH).width + _TAG_GAP
