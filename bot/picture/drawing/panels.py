"""Rounded boxes of any size, about their centres. Only their edges are blended."""

from functools import cache, lru_cache

from PIL import Image, ImageFilter

from bot.picture.drawing.colours import FELT_POOL, GOLD, Colour
from bot.picture.drawing.pen import Pen
from bot.picture.drawing.sprite import Layer, Sprite, soft

GLOW_REACH = 10
_GLOW_CORNER = 21


@lru_cache(maxsize=128)
def panel(width: int, height: int, radius: int, fill: Colour, edge: Colour, border: int = 1) -> Sprite:
    left, top = -(width // 2), -(height // 2)
    inner_left, inner_right = left + radius, left + width - radius
    start, end = _ends(height, radius, fill, edge, border)
    return (
        Layer(edge, (inner_left, top, inner_right, top + height)),
        Layer(fill, (inner_left, top + border, inner_right, top + height - border)),
        soft(start, left, top),
        soft(end, inner_right, top),
    )


@lru_cache(maxsize=96)
def _ends(height: int, radius: int, fill: Colour, edge: Colour, border: int) -> tuple[Image.Image, Image.Image]:
    pen = Pen("RGBA", (2 * radius + 2, height), 4)
    pen.box((0, 0, 2 * radius + 2, height), radius - 0.3, fill, edge, border)
    start = pen.reduced().crop((0, 0, radius, height)).convert("RGBa")
    return start, start.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


@lru_cache(maxsize=12)
def glow(width: int, height: int, colour: Colour = FELT_POOL) -> Sprite:
    """Make a pool of light with a golden edge, which spills a little beyond its size."""

    def thirds(length: int) -> list[tuple[int, int]]:
        start, middle = -(length // 2) - GLOW_REACH, max(1, length + 2 * (GLOW_REACH - _GLOW_CORNER))
        return [(start, _GLOW_CORNER), (start + _GLOW_CORNER, middle), (start + _GLOW_CORNER + middle, _GLOW_CORNER)]

    return tuple(
        Layer(colour, (x, y, x + across, y + down))
        if part.size == (1, 1)
        else soft(part if part.size == (across, down) else part.resize((across, down), Image.Resampling.NEAREST), x, y)
        for parts, (y, down) in zip(_glow_parts(colour), thirds(height), strict=True)
        for part, (x, across) in zip(parts, thirds(width), strict=True)
    )


@cache
def _glow_parts(colour: Colour) -> list[list[Image.Image]]:
    side = 4 * _GLOW_CORNER
    box = (GLOW_REACH, GLOW_REACH, side - GLOW_REACH, side - GLOW_REACH)
    spill, pool = Pen("L", (side, side), 1), Pen("RGBA", (side, side), 4)
    spill.box(box, 11, 255)
    pool.box(box, 11, colour, GOLD, 3)
    image = Image.new("RGBA", (side, side), GOLD)
    image.putalpha(spill.image.filter(ImageFilter.GaussianBlur(4.5)))
    image.alpha_composite(pool.reduced())
    image = image.convert("RGBa")
    spans = (0, _GLOW_CORNER), (side // 2, side // 2 + 1), (side - _GLOW_CORNER, side)
    return [[image.crop((left, top, right, bottom)) for left, right in spans] for top, bottom in spans]
