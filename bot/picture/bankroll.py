"""A balance over time, as a line on an axis of round amounts."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageChops

from bot.game.chips import CHIP
from bot.picture.drawing import legible
from bot.picture.drawing.colours import CREAM, GOLD, Colour, mix
from bot.picture.drawing.lettering import largest_size, whole, write
from bot.picture.drawing.pen import Pen, Point

_MAX_STEPS = 4
_INSET = 14  # room for half of the top and bottom amounts, and for the dot on the line's end


class Plot(NamedTuple):
    image: Image.Image
    left: int  # where the line begins and ends
    right: int


def bankroll_plot(balances: Sequence[int], label: Callable[[int], str], size: tuple[int, int], ground: Colour) -> Plot:
    """Plot one balance or more. The dashed line is where the balance started."""
    image = Image.new("RGB", size, ground)
    ticks = round_ticks(min(balances), max(balances))
    texts = [legible.label(label(tick)) for tick in ticks]
    lettering = largest_size((26, 22, 19), size[0] // 3, *texts)
    names = [whole(text, lettering, CREAM, size[0] // 3) for text in texts]
    left, right, bottom = 12 + max(name.width for name in names), size[0] - _INSET, size[1] - _INSET

    def height(amount: int) -> float:
        return bottom - (bottom - _INSET) * (amount - ticks[0]) / (ticks[-1] - ticks[0])

    for tick, name in zip(ticks, names, strict=True):
        y = round(height(tick))
        image.paste(mix(ground, CREAM, 0.16), (left, y, right, y + 1))
        write(image, name, left - 12, y, align=1)
    start = round(height(balances[0]))
    for x in range(left, right - 8, 16):
        image.paste(mix(ground, CREAM, 0.6), (x, start - 1, x + 8, start + 1))
    series = balances if len(balances) > 1 else [balances[0]] * 2
    step = (right - left) / (len(series) - 1)
    _plot(image, [(left + step * number, height(amount)) for number, amount in enumerate(series)], bottom)
    return Plot(image, left, right)


def round_ticks(low: int, high: int) -> range:
    """Choose round amounts that enclose a span in a few steps."""
    if low == high:
        low, high = max(min(0, low), low - 10 * CHIP), high + 10 * CHIP
    steps = (CHIP * digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if -(-high // step) - low // step <= _MAX_STEPS)
    return range(low // step * step, high + step, step)


def _plot(image: Image.Image, points: list[Point], bottom: int) -> None:
    area = Pen("L", image.size, 1)
    area.shape([*points, (points[-1][0], bottom), (points[0][0], bottom)], 255)
    fade = Image.linear_gradient("L").point(lambda level: (255 - level) * 2 // 5).resize(image.size)
    image.paste(GOLD, (0, 0), ImageChops.multiply(area.image, fade))
    line = Pen("L", image.size, 3)
    line.line(points, 255, 4 if len(points) < 80 else 3)
    line.oval(*points[-1], 7, 7, 255)
    image.paste(GOLD, (0, 0), line.reduced())
