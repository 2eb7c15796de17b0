"""The rules, printed on the felt in arcs."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.picture.art.felt import WIDTH
from bot.picture.art.outfits import FeltArt
from bot.picture.drawing.colours import CREAM, GOLD, Colour
from bot.picture.drawing.lettering import can_draw, line_mask, squeezed
from bot.picture.drawing.pen import Pen
from bot.picture.drawing.sprite import Layer, Sprite

HEADLINE = 22

_SPAN = 520
_RADIUS = 1200
_RISE = 30  # of an arc's ends over its middle
_SLICE = 20


class Printing(NamedTuple):
    lines: tuple[str, ...]
    top: int  # of the headline's middle
    felt: FeltArt | None = None


@lru_cache(maxsize=24)
def cloth_sprite(printing: Printing) -> Sprite:
    """Draw the rules, with the sprite's origin at the table's corner."""
    lines, top, _felt = printing
    if not lines:
        return ()
    rows = zip(lines, (HEADLINE, 16, 16), (16, 45, 64), (GOLD, CREAM, CREAM), strict=False)
    layers = [_layer(_band(), top + 34, GOLD)]
    for text, size, middle, colour in rows:
        layers.append(_layer(_arc(text, size, colour == GOLD), top + middle + round(size * 0.66), colour))
    return tuple(layers)


def _layer(mask: Image.Image, bottom: int, colour: Colour) -> Layer:
    left = (WIDTH - mask.width) // 2
    return Layer(colour, (left, bottom - mask.height, left + mask.width, bottom), mask)


@lru_cache(maxsize=48)
def _arc(text: str, size: int, headline: bool) -> Image.Image:
    serif = headline and all(can_draw(character, True) for character in text)
    straight = squeezed(line_mask(text, size, serif, 2 if headline else 0), _SPAN - (70 if headline else 20))
    width = straight.width + 12
    height = straight.height + math.ceil((width / 2) ** 2 / (2 * _RADIUS))

    def source(x: int, y: int) -> tuple[float, float]:
        across, down = x - width / 2, _RADIUS - (height - y)
        return straight.width / 2 + _RADIUS * math.atan2(across, down), math.hypot(
            across, down
        ) - _RADIUS + straight.height

    mesh = []
    for left in range(0, width, _SLICE):
        right = min(width, left + _SLICE)
        corners = (*source(left, 0), *source(left, height), *source(right, height), *source(right, 0))
        mesh.append(((left, 0, right, height), corners))
    bent = straight.transform((width, height), Image.Transform.MESH, mesh, Image.Resampling.BICUBIC)
    return bent if headline else bent.point(bytes(round(level * 0.85) for level in range(256)))


@cache
def _band() -> Image.Image:
    """Draw the ribbon about the headline."""
    pen = Pen("L", (_SPAN, _RISE + 34), 3)
    angles = [step / 40 * (_SPAN / 2 - 12) / _RADIUS for step in range(-40, 41)]

    def arc(depth: float) -> list[tuple[float, float]]:
        radius = _RADIUS + depth
        return [(_SPAN / 2 + radius * math.sin(a), _RISE - _RADIUS + radius * math.cos(a)) for a in angles]

    notches = arc(16)[2], arc(16)[-3]
    pen.shape([*arc(1), notches[1], *reversed(arc(31)), notches[0]], 0, 170, 1.4)
    return pen.reduced()
