"""The bare table: felt under a lamp, a wooden edge and a padded rail."""

import math
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from bot.picture.drawing.colours import BRASS, FELT_DARK, FELT_LIT, GOLD, Colour, mix
from bot.picture.drawing.pen import Pen, Point

# JPEG encoding is most of a frame's cost, and goes by area. This is about twice the width that a phone shows.
WIDTH, HEIGHT = 640, 480

_STRIP = 24
_FLOOR = (13, 12, 16)


class Rail(NamedTuple):
    """The colours of the table's edge, from the outside in."""

    leather: Colour = (24, 15, 14)
    sheen: Colour = (88, 60, 50)
    wood: Colour = (84, 42, 20)
    grain: Colour = (150, 88, 42)
    trim: Colour = GOLD
    seam: Colour = BRASS


def lamplight(size: tuple[int, int]) -> Image.Image:
    """Draw a mask that is black under the lamp, and white where none of its light falls."""
    light = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, (14, 22, 242, 250))
    falloff = [round(255 * min(1, level / 235) ** 1.7) for level in range(256)]
    return light.point(falloff)


def lit_felt(size: tuple[int, int]) -> Image.Image:
    return ImageOps.colorize(lamplight(size), FELT_LIT, FELT_DARK)


def bare_table(table: Image.Image, colours: Rail) -> Image.Image:
    """Put the rail on a picture of the felt."""
    felt = Pen("L", (WIDTH, HEIGHT), 1, 150)
    felt.shape(_edge(46), 0)
    table.paste((0, 14, 10), (0, 0), felt.image.reduce(4).filter(ImageFilter.GaussianBlur(1.6)).resize(table.size))
    # Drawn in palette indices and coloured a strip at a time: whole, it would be the process's peak of memory.
    profile = _rail_profile(colours)
    rail = Pen("L", (WIDTH, HEIGHT), 2)
    for index, (inset, _) in enumerate(profile):
        rail.shape(_edge(inset), index)
    rail.shape(_edge(41), len(profile))
    rail.image.putpalette([level for _, colour in profile for level in (*colour, 255)] + [0] * 4, "RGBA")
    for top in range(0, HEIGHT, _STRIP):
        strip = rail.image.crop((0, 2 * top, 2 * WIDTH, 2 * (top + _STRIP))).convert("RGBA").reduce(2)
        table.paste(strip, (0, top), strip)
    return table


def _rail_profile(rail: Rail) -> list[tuple[float, Colour]]:
    """List the colour at each distance in from the table's outer edge."""
    leather = [(step, mix(rail.leather, rail.sheen, math.sin(math.pi * (step / 30) ** 1.3) ** 3)) for step in range(30)]
    wood = [(31 + step, mix(rail.wood, rail.grain, math.sin(math.pi * step / 8))) for step in range(8)]
    return [(-1, _FLOOR), *leather, (30, _FLOOR), *wood, (39, rail.trim), (40, rail.seam)]


def _edge(inset: float) -> list[Point]:
    """Return the table's outline: straight sides, and a curve towards the players."""
    across, down, middle = WIDTH / 2 + 46 - inset, HEIGHT - 190 + 8 - inset, 190
    curve = []
    for step in range(121):
        cos, sin = math.cos(math.pi * step / 120), abs(math.sin(math.pi * step / 120))
        curve.append((WIDTH / 2 + across * math.copysign(abs(cos) ** 0.56, cos), middle + down * sin**0.56))
    return [(WIDTH / 2 + across, -40), *curve, (WIDTH / 2 - across, -40)]
