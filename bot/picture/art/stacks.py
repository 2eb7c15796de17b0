"""Chips, stacked by denomination."""

import math
from functools import cache, lru_cache

from PIL import Image

from bot.game.chips import CHIP
from bot.picture.drawing.colours import BLUE, GOLD, PAPER, Colour, mix
from bot.picture.drawing.pen import Pen, placed, star
from bot.picture.drawing.sprite import Sprite, flattened, soft, tinted

# Whole chips: (body, spots). Up to 5,000 these are the colours that casinos use.
DENOMINATIONS: dict[int, tuple[Colour, Colour]] = {
    500_000: ((226, 110, 170), PAPER),
    100_000: ((170, 176, 186), (40, 40, 48)),
    25_000: ((40, 130, 220), PAPER),
    5_000: ((226, 112, 30), PAPER),
    1_000: (GOLD, (120, 60, 20)),
    500: ((122, 62, 186), PAPER),
    100: ((44, 46, 56), PAPER),
    25: ((34, 168, 84), PAPER),
    5: ((212, 40, 48), PAPER),
    1: ((236, 234, 226), BLUE),
}
MAX_STACKED = 8
_DARK = (0, 0, 0)


@lru_cache(maxsize=128)
def chips_for(amount: int) -> tuple[int, ...]:
    """Return the chips of a stack, largest first, without those that would make it too tall."""
    left, chosen = max(1, amount // CHIP), list[int]()
    for value in DENOMINATIONS:
        many, left = divmod(left, value)
        chosen += [value] * min(many, MAX_STACKED)
    return tuple(chosen[:MAX_STACKED])


def stack_sprite(amount: int, width: int) -> Sprite:
    """Draw a stack about the middle of its lowest chip."""
    return _stack(chips_for(amount), width)


@cache
def betting_spot(width: int, vacant: bool) -> Sprite:
    pen = Pen("L", (width, width), 3)
    middle = width / 2
    pen.oval(middle, middle, middle, middle, 14, 190, 2)
    pen.oval(middle, middle, middle - 5, middle - 5, None, 90, 1)
    if vacant:
        pen.shape(placed(star(8, 0.5), middle, middle, width * 0.2), 90)
    return (soft(tinted(pen.reduced(), GOLD), -width // 2, -width // 2),)


def _thickness(width: int) -> int:
    return round(width * 0.1)


@lru_cache(maxsize=48)
def _stack(values: tuple[int, ...], width: int) -> Sprite:
    left, top = -width // 2, -round(width * 0.38)
    layers = [soft(_shadow(width), left - 2, top)]
    for level, value in enumerate(values):
        layers.append(soft(_chip(value, width, level % 2), left + level % 3 // 2, top - level * _thickness(width)))
    return (flattened(tuple(layers)),)


@cache
def _shadow(width: int) -> Image.Image:
    pen = Pen("RGBA", (width + 4, round(width * 0.86)), 3)
    pen.oval(width / 2 + 2, width * 0.5, width / 2 + 2, width * 0.36, (0, 0, 0, 90))
    return pen.reduced().convert("RGBa")


@lru_cache(maxsize=96)
def _chip(value: int, width: int, turn: int) -> Image.Image:
    body, spots = DENOMINATIONS[value]
    across, down, thick = width / 2, width * 0.34, _thickness(width)
    pen = Pen("RGBA", (width, round(2 * down + thick + 1)), 3)

    def arc(start: int, radius: float, drop: float = 0) -> list[tuple[float, float]]:
        angles = (math.radians(start + step * 6) for step in range(5))
        return [(across + across * radius * math.cos(a), down + drop + down * radius * math.sin(a)) for a in angles]

    starts = range(18 + turn * 25, 360, 60)
    pen.oval(across, down + thick, across, down, mix(body, _DARK, 0.4), mix(body, _DARK, 0.7))
    pen.box((0, down, width, down + thick), 0, mix(body, _DARK, 0.4))
    for start in starts[:3]:
        pen.shape(arc(start, 0.98) + arc(start, 0.98, thick - 0.5)[::-1], mix(spots, _DARK, 0.25))
    pen.oval(across, down, across, down, body, mix(body, PAPER, 0.25))
    for start in starts:
        pen.shape(arc(start, 0.98) + arc(start, 0.74)[::-1], spots)
    pen.oval(across, down, across * 0.58, down * 0.58, mix(body, PAPER, 0.14), spots, width / 40)
    return pen.reduced().convert("RGBa")
