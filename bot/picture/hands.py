"""A hand as pieces: its cards, its total, and the light on it while it may act."""

from bot.game.payouts import Outcome
from bot.picture.art.cards import CardSize
from bot.picture.art.felt import WIDTH
from bot.picture.art.outfits import BackArt, FeltArt
from bot.picture.drawing.colours import FELT_POOL
from bot.picture.drawing.labels import ACTIVE, BY_OUTCOME, pill, pill_height
from bot.picture.drawing.legible import label
from bot.picture.fans import TOTALS, Fan, spread
from bot.picture.pieces import Badge, Glow, LaidCard, Piece
from bot.picture.scene import CrowdScene, HandScene, Scene

_DEALER_ROOM, _DEALER_TOP = 270, 8
_DEALER_TOTAL, _DEALER_TOTAL_ROOM = 30, 100
_OUT_OF_PLAY = (Outcome.BUST, Outcome.SURRENDER)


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
        pieces.append(Badge(x, round(fan.y + fan.size.height * 0.2), *total, None, 0))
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
    """`place` is the hand's number within its seat."""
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
        look = ACTIVE if hand.active else BY_OUTCOME[hand.outcome]
        text = label(hand.total) + (" ×2" if hand.doubled else "")
        y = round(fan.y + (fan.size.height - pill_height(size)) / 2 + hang)
        pieces.append(Badge(round(fan.x), y, text, size, look, min(int(fan.room), 140), seat, place))
    return pieces


def light_first(pieces: list[Piece]) -> list[Piece]:
    """A glow lies under everything, or it would cover its neighbour's cards."""
    return sorted(pieces, key=lambda piece: not isinstance(piece, Glow))
