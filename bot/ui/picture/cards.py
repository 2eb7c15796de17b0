"""Cards as they lie on the felt.

Each card has a tilt of its own, so that it is turned once and never again. Faces are kept at one byte a pixel.
Blending costs seven times what copying does, so only a card's rim, with its shadow, is blended.
"""

import math
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageFilter

from bot.game.cards import DECK, Card
from bot.ui.picture import faces
from bot.ui.picture.colours import BLACK, PAPER, Colour, ink, mix
from bot.ui.picture.pen import Pen


class CardSize(NamedTuple):
    width: int
    height: int
    index: int  # how much of its left side must stay in view
    compact: bool


LARGE = CardSize(110, 154, 34, False)
MEDIUM = CardSize(90, 126, 28, False)
SMALL = CardSize(66, 92, 28, True)
TINY = CardSize(46, 64, 20, True)
LEAST = CardSize(30, 42, 13, True)
CARD_SIZES = (LARGE, MEDIUM, SMALL, TINY, LEAST)

_TILTS = (-2.4, 1.2, -1.2, 2.4)
_ART_SCALE = {False: 1.8, True: 1.1}
_DIMMED = bytes(round(level * 0.72) for level in range(256))


class _Blank(NamedTuple):
    rim: tuple[tuple[Image.Image, int, int], ...]
    inside: Image.Image


def tilt(card: Card | None) -> float:
    """Degrees anticlockwise."""
    return _TILTS[sum(card.code.encode()) % len(_TILTS) if card else 2]


def lay_card(
    canvas: Image.Image, card: Card | None, size: CardSize, x: int, y: int, four_colour: bool, dim: bool = False
) -> None:
    """Lays a card with its centre on a point."""
    face = _faces(card, ink(card, four_colour) if card else BLACK, size.compact)[size]
    if dim:
        face = face.copy()
        face.putpalette(bytes(face.getpalette() or ()).translate(_DIMMED))
    blank = _blank(size, tilt(card), dim)
    left, top = x - face.width // 2, y - face.height // 2
    for strip, across, down in blank.rim:
        canvas.paste(strip, (left + across, top + down), strip)
    canvas.paste(face.convert("RGB"), (left, top), blank.inside)


def upright(card: Card | None, size: CardSize, four_colour: bool) -> Image.Image:
    """A card by itself, larger than life, with clear corners."""
    colour = ink(card, four_colour) if card else BLACK
    image = _coloured(_art(card, colour, size.compact), colour).convert("RGB")
    outline = Pen("L", image.size, 2)
    outline.box((0, 0, *image.size), image.width * 0.08, 255)
    image.putalpha(outline.reduced())
    return image


def warm_cards() -> None:
    scratch = Image.new("RGB", (1, 1))
    for card in (None, *DECK):
        for size in CARD_SIZES:
            for variant in (False, True):
                lay_card(scratch, card, size, 0, 0, four_colour=variant, dim=variant)


def _extent(size: CardSize) -> tuple[int, int]:
    return size.width + 2 * round(size.width * 0.05), size.height + 2 * round(size.width * 0.04)


def _art(card: Card | None, colour: Colour, compact: bool) -> Image.Image:
    scale = _ART_SCALE[compact]
    if card is None:
        return faces.back(scale)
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
def _faces(card: Card | None, colour: Colour, compact: bool) -> dict[CardSize, Image.Image]:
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
            face = turned.resize(_extent(size), Image.Resampling.LANCZOS, (x - across, y - down, x + across, y + down))
            made[size] = _coloured(face, colour) if plain else face.quantize(128, Image.Quantize.FASTOCTREE)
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
def _blank(size: CardSize, degrees: float, dim: bool) -> _Blank:
    reach = 1 + size.width // 40  # of the shadow
    face_width, face_height = _extent(size)
    width, height = extent = face_width + 2 * reach, face_height + 2 * reach
    outline = _outline(size, degrees, 0, extent)
    shadow = Image.new("L", extent)
    shadow.paste(130, (0, 1), outline)
    blank = Image.new("RGBA", extent)
    blank.putalpha(shadow.filter(ImageFilter.GaussianBlur(reach * 0.7)))
    paper = tuple(_DIMMED[channel] for channel in PAPER) if dim else PAPER
    body = Image.new("RGBA", extent, paper)
    body.putalpha(outline)
    blank.alpha_composite(body)
    side, end = (reach + round(size.width * part) + 2 for part in (0.085, 0.085))
    strips = (0, 0, width, end), (0, height - end, width, height), (0, end, side, height - end)
    rim = [
        (blank.crop(box), box[0] - reach, box[1] - reach) for box in (*strips, (width - side, end, width, height - end))
    ]
    inside = _outline(size, degrees, 1.2, (face_width, face_height)).convert("1", dither=Image.Dither.NONE)
    return _Blank(tuple(rim), inside)
