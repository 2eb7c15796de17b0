"""The small symbols that tell a result without colour."""

from enum import IntEnum, auto
from functools import lru_cache

from bot.ui.picture.colours import Colour
from bot.ui.picture.pen import Pen, path, placed, star
from bot.ui.picture.sprite import Sprite, soft, tinted


class Mark(IntEnum):
    UP = auto()
    DOWN = auto()
    LEVEL = auto()
    STAR = auto()
    CROSS = auto()
    FLAG = auto()
    PLAY = auto()


# In a square of 10.
_SHAPES = {
    Mark.UP: [path("M 5 0.6 L 10 9 L 0 9")],
    Mark.DOWN: [path("M 5 9.4 L 10 1 L 0 1")],
    Mark.LEVEL: [path("M 0.5 1.8 L 9.5 1.8 9.5 4 0.5 4"), path("M 0.5 6 L 9.5 6 9.5 8.2 0.5 8.2")],
    Mark.STAR: [tuple(placed(star(5, 0.48), 5, 5.4, 5.4))],
    Mark.CROSS: [path("M 0.4 2.2 L 2.2 0.4 9.6 7.8 7.8 9.6"), path("M 9.6 2.2 L 7.8 0.4 0.4 7.8 2.2 9.6")],
    Mark.FLAG: [path("M 1 0 L 2.5 0 2.5 0.6 9.8 0.6 7.8 3.4 9.8 6.2 2.5 6.2 2.5 10 1 10")],
    Mark.PLAY: [path("M 1 0 L 9.6 5 L 1 10")],
}


@lru_cache(maxsize=64)
def mark_sprite(mark: Mark, size: int, colour: Colour) -> Sprite:
    """With its origin halfway up its left side."""
    pen = Pen("L", (10, 10), size * 0.4)
    for shape in _SHAPES[mark]:
        pen.shape(shape, 255)
    return (soft(tinted(pen.image.reduce(4), colour), 0, -(size // 2)),)
