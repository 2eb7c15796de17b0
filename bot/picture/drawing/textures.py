"""Gradients, grain and light. The same arguments always give the same pixels."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageChops, ImageFilter

from bot.picture.drawing.colours import Colour, mix
from bot.picture.drawing.pen import Point

Size = tuple[int, int]

GILT = ((255, 240, 176), (244, 200, 92), (176, 120, 36), (240, 196, 96))


def shade(stops: Sequence[Colour], part: float) -> Colour:
    """Return the colour that lies partway along evenly spaced ones."""
    place = min(1, max(0, part)) * (len(stops) - 1)
    before = min(int(place), len(stops) - 2)
    return mix(stops[before], stops[before + 1], place - before)


def coloured(levels: Image.Image, stops: Sequence[Colour]) -> Image.Image:
    image = levels.copy()
    image.putpalette([channel for level in range(256) for channel in shade(stops, level / 255)])
    return image.convert("RGB")


def slope(size: Size, across: bool = False) -> Image.Image:
    """Draw a ramp from black to white, downwards or to the right."""
    levels = Image.linear_gradient("L")
    return (levels.transpose(Image.Transpose.TRANSPOSE) if across else levels).resize(size, Image.Resampling.BILINEAR)


def gradient(size: Size, stops: Sequence[Colour], across: bool = False) -> Image.Image:
    return coloured(slope(size, across), stops)


def clouds(size: Size, cells: Size, seed: int, layers: int = 4) -> Image.Image:
    """Draw smooth noise, with so many blotches across and down. Each further layer is twice as fine, and fainter."""
    random, image = Random(seed), Image.new("L", size)
    for layer in range(layers):
        across, down = (side * 2**layer + 1 for side in cells)
        grain = Image.frombytes("L", (across, down), random.randbytes(across * down))
        image = Image.blend(image, grain.resize(size, Image.Resampling.BICUBIC), 1 / (2 ** (layer + 1) - 1))
    return image


def contour(levels: Image.Image, level: int, reach: float, strength: int = 255) -> Image.Image:
    """Return a mask of the winding line along which noise has one level."""
    return levels.point([round(strength * max(0, 1 - abs(each - level) / reach) ** 2) for each in range(256)])


def faint(mask: Image.Image, strength: float) -> Image.Image:
    return mask.point([min(255, round(level * strength)) for level in range(256)])


def shine(image: Image.Image, mask: Image.Image, light: Image.Image | Colour, reach: float, power: float = 1) -> None:
    """Add the light that a shape would spill around itself."""
    spilt = Image.new("RGB", image.size)
    spilt.paste(light, (0, 0), faint(mask.filter(ImageFilter.GaussianBlur(reach)), power))
    image.paste(ImageChops.screen(image, spilt))


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Return the point at a distance from another, at an angle clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def turned(points: Sequence[Point], x: float, y: float, degrees: float, scale: float = 1) -> list[Point]:
    """Turn a shape clockwise about the origin, and put it at a point."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in points]
