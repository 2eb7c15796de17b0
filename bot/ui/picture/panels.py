"""Rounded boxes of any size. Only their corners are blended, which makes them too cheap to be worth keeping."""

from functools import cache, lru_cache

from PIL import Image, ImageFilter

from bot.ui.picture.colours import GOLD, Colour
from bot.ui.picture.pen import Pen

Box = tuple[int, int, int, int]

GLOW_REACH = 14
_GLOW_CORNER = 26
_POOL = (70, 160, 104)


def lay_panel(canvas: Image.Image, box: Box, radius: int, fill: Colour, edge: Colour, border: int = 1) -> None:
    left, top, right, bottom = box
    canvas.paste(edge, (left + radius, top, right - radius, top + border))
    canvas.paste(edge, (left + radius, bottom - border, right - radius, bottom))
    canvas.paste(fill, (left + radius, top + border, right - radius, bottom - border))
    start, end = _ends(bottom - top, radius, fill, edge, border)
    canvas.paste(start, (left, top), start)
    canvas.paste(end, (right - radius, top), end)


@lru_cache(maxsize=128)
def _ends(height: int, radius: int, fill: Colour, edge: Colour, border: int) -> tuple[Image.Image, Image.Image]:
    pen = Pen("RGBA", (2 * radius + 2, height), 4)
    pen.box((0, 0, 2 * radius + 2, height), radius - 0.3, fill, edge, border)
    start = pen.reduced().crop((0, 0, radius, height))
    return start, start.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def lay_glow(canvas: Image.Image, box: Box) -> None:
    """A pool of light with a golden edge, which spills a little beyond the box."""
    left, top, right, bottom = box[0] - GLOW_REACH, box[1] - GLOW_REACH, box[2] + GLOW_REACH, box[3] + GLOW_REACH
    corner = _GLOW_CORNER
    columns = (left, corner), (left + corner, right - left - 2 * corner), (right - corner, corner)
    rows = (top, corner), (top + corner, bottom - top - 2 * corner), (bottom - corner, corner)
    for row, (y, height) in enumerate(rows):
        for column, (x, width) in enumerate(columns):
            if row == column == 1:
                canvas.paste(_POOL, (x, y, x + width, y + height))
            elif width > 0 and height > 0:
                part = _glow_parts()[row][column].resize((width, height), Image.Resampling.NEAREST)
                canvas.paste(part, (x, y), part)


@cache
def _glow_parts() -> list[list[Image.Image]]:
    side = 4 * _GLOW_CORNER
    box = (GLOW_REACH, GLOW_REACH, side - GLOW_REACH, side - GLOW_REACH)
    spill, pool = Pen("L", (side, side), 1), Pen("RGBA", (side, side), 4)
    spill.box(box, 12, 230)
    pool.box(box, 12, _POOL, GOLD, 3)
    glow = Image.new("RGBA", (side, side), GOLD)
    glow.putalpha(spill.image.filter(ImageFilter.GaussianBlur(6)))
    glow.alpha_composite(pool.reduced())
    spans = (0, _GLOW_CORNER), (side // 2, side // 2 + 1), (side - _GLOW_CORNER, side)
    return [[glow.crop((left, top, right, bottom)) for left, right in spans] for top, bottom in spans]
