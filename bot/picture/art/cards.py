"""Cards as they lie on the felt.

Each card has a tilt of its own, so that it is turned once and never again. Faces are kept at one byte a pixel.
"""

import math
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageFilter

from bot.game.cards import DECK, Card
from bot.picture.art import faces
from bot.picture.art.outfits import BackArt
from bot.picture.drawing.colours import BLACK, PAPER, Colour, ink, mix
from bot.picture.drawing.pen import Pen
from bot.picture.drawing.sprite import Layer, Sprite, flattened, lay, soft, tinted

Side = Card | BackArt | None  # what shows of a card; None is the house's own back


class CardSize(NamedTuple):
    width: int
    height: int
    corner: int  # how much of its left side must stay in view
    compact: bool


LARGE = CardSize(100, 140, 33, False)
MEDIUM = CardSize(82, 115, 27, False)
SMALL = CardSize(62, 86, 26, True)
SMALLER = CardSize(50, 70, 21, True)
TINY = CardSize(40, 56, 17, True)
LEAST = CardSize(28, 38, 12, True)
CARD_SIZES = (LARGE, MEDIUM, SMALL, SMALLER, TINY, LEAST)

_TILTS = (-2.4, 1.2, -1.2, 2.4)
_ART_SCALE = {False: 1.6, True: 1.0}
_VEIL = (4, 30, 28, 66)


def tilt(card: Side) -> float:
    """Return how a card lies, in degrees anticlockwise."""
    return _TILTS[sum(card.code.encode()) % len(_TILTS) if isinstance(card, Card) else 2]


@cache
def card_sprite(card: Side, size: CardSize, four_colour: bool) -> Sprite:
    """Draw a card about its centre."""
    if four_colour and _ink(card, True) == _ink(card, False):
        return card_sprite(card, size, False)
    face = _faces(card, _ink(card, four_colour), size.compact)[size]
    rim, inside = _blank(size, tilt(card))
    across, down = face.width // 2, face.height // 2
    box = -across, -down, across, down
    if size == LEAST:
        return (flattened((*rim, Layer(face.convert("RGBA"), box, inside))),)
    return (*rim, Layer(face, box, inside))


def veil(card: Side, size: CardSize) -> Sprite:
    """Return the sprite that dims a card that is out of play."""
    return _veil(size, tilt(card))


def upright(card: Side, compact: bool, four_colour: bool) -> Image.Image:
    """Draw a card by itself, larger than life, with clear corners."""
    colour = _ink(card, four_colour)
    image = _coloured(_art(card, colour, compact), colour).convert("RGB")
    outline = Pen("L", image.size, 2)
    outline.box((0, 0, *image.size), image.width * 0.08, 255)
    image.putalpha(outline.reduced())
    return image.convert("RGBa")


def warm_cards() -> None:
    for card in (None, *DECK):
        for size in (LARGE, MEDIUM):
            card_sprite(card, size, False)


def _ink(card: Side, four_colour: bool) -> Colour:
    return ink(card, four_colour) if isinstance(card, Card) else BLACK


def _extent(size: CardSize) -> tuple[int, int]:
    return size.width + 2 * round(size.width * 0.05), 2 * round(size.height / 2 + size.width * 0.04)


def _art(card: Side, colour: Colour, compact: bool) -> Image.Image:
    scale = _ART_SCALE[compact]
    if not isinstance(card, Card):
        return card.image(scale) if card else faces.back(scale)
    return (
        faces.court_face(card, colour, compact, scale) if card.rank in "JQK" else faces.plain_face(card, compact, scale)
    )


@cache
def _ramp(colour: Colour) -> bytes:
    return bytes(channel for level in range(256) for channel in mix(PAPER, colour, level / 255))


def _coloured(art: Image.Image, colour: Colour) -> Image.Image:
    if art.mode == "L":
        art.putpalette(_ramp(colour))
    return art


@cache
def _faces(card: Side, colour: Colour, compact: bool) -> dict[CardSize, Image.Image]:
    art = _art(card, colour, compact)
    plain = art.mode == "L"
    margin = round(art.width * 0.08)
    turned = Image.new(art.mode, (art.width + 2 * margin, art.height + 2 * margin), 0 if plain else PAPER)
    turned.paste(art, (margin, margin))
    turned = turned.rotate(tilt(card), Image.Resampling.BILINEAR, fillcolor=0 if plain else PAPER)
    made = {}
    for size in CARD_SIZES:
        if size.compact == compact:
            across, down = (side * art.width / size.width / 2 for side in _extent(size))
            x, y = turned.width / 2, turned.height / 2
            face = turned.resize(_extent(size), Image.Resampling.BICUBIC, (x - across, y - down, x + across, y + down))
            made[size] = _coloured(face, colour) if plain else face.quantize(256, Image.Quantize.FASTOCTREE)
    return made


def _outline(size: CardSize, degrees: float, inset: float, extent: tuple[int, int]) -> Image.Image:
    radius = size.width * 0.08
    across, down = size.width / 2 - radius, size.height / 2 - radius
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    points = []
    for quarter, (side, end) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        for step in range(7):
            angle = math.radians(90 * quarter + 15 * step)
            x = side * across + (radius - inset) * math.cos(angle)
            y = end * down + (radius - inset) * math.sin(angle)
            points.append((extent[0] / 2 + x * cos + y * sin, extent[1] / 2 - x * sin + y * cos))
    pen = Pen("L", extent, 4)
    pen.shape(points, 255)
    return pen.reduced()


@cache
def _blank(size: CardSize, degrees: float) -> tuple[Sprite, Image.Image]:
    """Draw a card's rim with its shadow, and the mask of what lies within."""
    reach = 1 + size.width // 40  # of the shadow
    across, down = (side // 2 + reach for side in _extent(size))
    outline = _outline(size, degrees, 0, (2 * across, 2 * down))
    shadow = Image.new("L", outline.size)
    shadow.paste(150, (0, 1), outline)
    blank = tinted(shadow.filter(ImageFilter.GaussianBlur(reach * 0.7)), (0, 0, 0))
    lay(blank, (soft(tinted(outline, PAPER), 0, 0),), 0, 0)
    band, (width, height) = reach + round(size.width * 0.085) + 2, blank.size
    ends = (0, 0, width, band), (0, height - band, width, height)
    sides = (0, band, band, height - band), (width - band, band, width, height - band)
    rim = tuple(soft(blank.crop(box), box[0] - across, box[1] - down) for box in ends + sides)
    return rim, _outline(size, degrees, 1.2, _extent(size)).convert("1", dither=Image.Dither.NONE)


@cache
def _veil(size: CardSize, degrees: float) -> Sprite:
    image = Image.new("RGBA", _extent(size))
    image.paste(_VEIL, (0, 0), _outline(size, degrees, 0, image.size))
    return (soft(image, -image.width // 2, -image.height // 2),)
