"""The rules, printed on the felt in arcs."""

import math
from functools import cache, lru_cache

from PIL import Image

from bot.ui.picture.colours import CREAM, GOLD, Colour
from bot.ui.picture.equipment import furnished_table
from bot.ui.picture.felt import WIDTH
from bot.ui.picture.lettering import can_draw, line_mask, squeezed
from bot.ui.picture.pen import Pen

_SPAN = 520
_RADIUS = 1200
_RISE = 30  # of an arc's ends over its middle
_SLICE = 20
_LEFT = (WIDTH - _SPAN) // 2


def print_cloth(canvas: Image.Image, lines: tuple[str, ...], top: int, brief: bool) -> None:
    """`top` is that of the headline's middle. A brief cloth has its small print on one line."""
    if lines:
        canvas.paste(_printed(lines, top, brief), (_LEFT, top - _RISE))


@lru_cache(maxsize=6)
def _printed(lines: tuple[str, ...], top: int, brief: bool) -> Image.Image:
    patch = furnished_table().crop((_LEFT, top - _RISE, _LEFT + _SPAN, top + (42 if brief else 76)))
    if brief:
        rows = [(lines[0], 19, 10, GOLD), (" · ".join(lines[1:]), 14, 30, CREAM)]
    else:
        _print(patch, _band(), 0, GOLD)
        rows = list(zip(lines, (22, 16, 16), (16, 45, 64), (GOLD, CREAM, CREAM), strict=False))
    for text, size, middle, colour in rows:
        mask = _arc(text, size, colour == GOLD)
        _print(patch, mask, _RISE + middle + round(size * 0.66) - mask.height, colour)
    return patch


def _print(patch: Image.Image, mask: Image.Image, top: int, colour: Colour) -> None:
    patch.paste(Image.new("RGB", mask.size, colour), ((_SPAN - mask.width) // 2, top), mask)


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
    """The ribbon about the headline."""
    pen = Pen("L", (_SPAN, _RISE + 34), 3)
    angles = [step / 40 * (_SPAN / 2 - 12) / _RADIUS for step in range(-40, 41)]

    def arc(depth: float) -> list[tuple[float, float]]:
        radius = _RADIUS + depth
        return [(_SPAN / 2 + radius * math.sin(a), _RISE - _RADIUS + radius * math.cos(a)) for a in angles]

    notches = arc(16)[2], arc(16)[-3]
    pen.shape([*arc(1), notches[1], *reversed(arc(31)), notches[0]], 0, 170, 1.4)
    return pen.reduced()
