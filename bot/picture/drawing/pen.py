"""Vector drawing. Pillow does not smooth edges, so art is drawn large and then reduced."""

import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.picture.drawing.colours import Colour

Point = tuple[float, float]
Paint = Colour | tuple[int, int, int, int] | int

_CURVE_STEPS = 10


@cache
def path(text: str) -> tuple[Point, ...]:
    """Return the points along an SVG path of absolute M, L, Q and C commands."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", text):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [along(controls, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]
    return tuple(points)


def along(controls: Sequence[Point], part: float) -> Point:
    """Return the point that lies partway along a Bézier curve."""
    if len(controls) == 1:
        return controls[0]
    pairs = pairwise(controls)
    return along([(x + (u - x) * part, y + (v - y) * part) for (x, y), (u, v) in pairs], part)


def mirrored(half: Sequence[Point], axis: float = 0) -> tuple[Point, ...]:
    return (*half, *((2 * axis - x, y) for x, y in reversed(half)))


def placed(points: Sequence[Point], x: float, y: float, scale: float) -> list[Point]:
    return [(x + u * scale, y + v * scale) for u, v in points]


def star(points: int, inner: float) -> list[Point]:
    """Return the corners of a star of radius 1 that points up."""
    corners = [(math.pi * step / points, inner if step % 2 else 1) for step in range(2 * points)]
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle, radius in corners]


class Pen:
    """Draws in the art's own units, on an image with `scale` pixels to the unit."""

    def __init__(self, mode: str, size: Point, scale: float, ground: Paint = 0) -> None:
        self.image = Image.new(mode, (round(size[0] * scale), round(size[1] * scale)), ground)
        self.scale = scale
        self._draw = ImageDraw.Draw(self.image)

    def shape(self, points: Sequence[Point], fill: Paint, edge: Paint | None = None, width: float = 0.6) -> None:
        self._draw.polygon(placed(points, 0, 0, self.scale), fill)
        if edge is not None:
            self.line([*points, points[0]], edge, width)

    def line(self, points: Sequence[Point], paint: Paint, width: float = 0.6) -> None:
        pixels = self._pixels(width)
        self._draw.line(placed(points, 0, 0, self.scale), paint, pixels, "curve" if pixels > 4 else None)

    def oval(
        self,
        x: float,
        y: float,
        rx: float,
        ry: float,
        fill: Paint | None,
        edge: Paint | None = None,
        width: float = 0.6,
    ) -> None:
        self._draw.ellipse(self._box(x - rx, y - ry, x + rx, y + ry), fill, edge, self._pixels(width))

    def box(
        self, corners: Sequence[float], radius: float, fill: Paint | None, edge: Paint | None = None, width: float = 0.6
    ) -> None:
        self._draw.rounded_rectangle(self._box(*corners), radius * self.scale, fill, edge, self._pixels(width))

    def stamp(self, mask: Image.Image, x: float, y: float, paint: Paint) -> None:
        """Paint through a mask that is centred on a point."""
        corner = round(x * self.scale - mask.width / 2), round(y * self.scale - mask.height / 2)
        self.image.paste(paint, corner, mask)

    def reduced(self) -> Image.Image:
        """Return the drawing at one pixel to the unit."""
        return self.image.reduce(round(self.scale))

    def _pixels(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def _box(self, *corners: float) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(corner * self.scale) for corner in corners)
        return left, top, right - 1, bottom - 1
