"""The artwork of a card, upright and large, in units of a hundredth of its width.

A plain card has one ink, so it is a mask of that ink. A court and the back are in colour.
"""

from PIL import Image

from bot.game.cards import Card
from bot.picture.art.courts import figure
from bot.picture.drawing.colours import BLACK, BRASS, GOLD, PAPER, Colour, mix
from bot.picture.drawing.lettering import rank_mask
from bot.picture.drawing.marks import suit_mask
from bot.picture.drawing.pen import Paint, Pen, placed, star

SHAPE = (100, 140)
BACK = (140, 22, 40)

# Pips as (column, row), each from -1 to 1. Those below the middle are upside down.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [(x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1)]
PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (0, 0)],
    "6": [*_SIX],
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def plain_face(card: Card, compact: bool, scale: float) -> Image.Image:
    """Draw an ace or a number. A compact card is for small sizes: it has one large index and one large pip."""
    pen = Pen("L", SHAPE, scale)
    _index(pen, card, compact, 255)
    if compact:
        _pip(pen, card, 64, 102, 54, 255)
        return pen.image
    pen.image.paste(255, (0, 0), pen.image.rotate(180))
    if card.rank == "A":
        _pip(pen, card, 50, 70, 50, 255)
    for column, row in PIPS.get(card.rank, ()):
        mask = suit_mask(card.suit, round((26 if card.rank in "23" else 17.5 if card.rank in "9T" else 20) * scale))
        pen.stamp(mask.rotate(180) if row > 0 else mask, 50 + column * 13, 70 + row * 45, 255)
    return pen.image


def court_face(card: Card, ink: Colour, compact: bool, scale: float) -> Image.Image:
    pen = Pen("RGB", SHAPE, scale, PAPER)
    if compact:
        art = figure(card.rank, ink, scale * 1.22)
        pen.image.paste(art, (round(16 * scale), pen.image.height - art.height - round(5 * scale)), art)
        _index(pen, card, compact, ink)
        return pen.image
    pen.line([(30, 7), (92, 7), (92, 70)], BRASS, 1)
    pen.line([(8, 56), (8, 70)], BRASS, 1)
    art = figure(card.rank, ink, scale)
    half = pen.image.height // 2
    pen.image.paste(art, (round(18 * scale), half - art.height), art)
    _index(pen, card, compact, ink)
    pen.image.paste(pen.image.crop((0, 0, pen.image.width, half)).rotate(180), (0, half))
    pen.box((19.5, 68, 80.5, 72), 1, GOLD, BLACK)
    return pen.image


def back(scale: float) -> Image.Image:
    pen = Pen("RGB", SHAPE, scale * 2, BACK)
    for start in range(-140, 101, 10):
        pen.line([(start, 0), (start + 140, 140)], mix(BACK, GOLD, 0.3), 0.8)
        pen.line([(start, 140), (start + 140, 0)], mix(BACK, GOLD, 0.3), 0.8)
    pen.box((4, 4, 96, 136), 6, None, BACK, 7)
    pen.box((10, 10, 90, 130), 2, None, GOLD, 1)
    pen.box((-6, -6, 106, 146), 16, None, PAPER, 12)
    pen.oval(50, 70, 24, 24, BACK, GOLD, 1.4)
    pen.shape(placed(star(8, 0.5), 50, 70, 19), GOLD)
    pen.oval(50, 70, 5, 5, BACK)
    return pen.image.reduce(2)


def _index(pen: Pen, card: Card, compact: bool, paint: Paint) -> None:
    x, y, size, width = (21, 24, 54, 34) if compact else (15.5, 18, 35, 23)
    pen.stamp(rank_mask(card.face, round(size * pen.scale), round(width * pen.scale)), x, y, paint)
    _pip(pen, card, x, y + size * 0.7, size * (0.54 if compact else 0.47), paint)


def _pip(pen: Pen, card: Card, x: float, y: float, size: float, paint: Paint) -> None:
    pen.stamp(suit_mask(card.suit, round(size * pen.scale)), x, y, paint)
