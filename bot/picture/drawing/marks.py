"""The four suits, and the small symbols that tell a result without colour or a move without words."""

from enum import IntEnum, auto
from functools import lru_cache

from PIL import Image

from bot.picture.drawing.colours import Colour
from bot.picture.drawing.pen import Pen, mirrored, path, placed, star
from bot.picture.drawing.sprite import Sprite, soft, tinted

# The right half of each suit, in a square of 100 about the origin.
_SUIT_HALVES = {
    "h": "M 0 -24 C 4 -38 13 -46 24 -46 C 38 -46 47 -35 47 -20 C 47 4 16 22 0 49",
    "d": "M 0 -50 Q 17 -22 40 0 Q 17 22 0 50",
    "s": "M 0 -50 C 14 -26 45 -12 45 11 C 45 25 35 32 25 32 C 16 32 8 28 4 20 Q 6 40 18 49 L 0 49",
    "c": "M 0 -20 L 12 -10 L 4 16 Q 6 40 18 49 L 0 49",
}
_CLUB_LEAVES = ((50, 24), (25, 60), (75, 60))


class Mark(IntEnum):
    UP = auto()
    DOWN = auto()
    LEVEL = auto()
    STAR = auto()
    CROSS = auto()
    FLAG = auto()
    PLAY = auto()
    PLUS = auto()
    PALM = auto()
    CHEVRONS = auto()
    APART = auto()
    SHIELD = auto()
    PERSON = auto()
    CUP = auto()


# In a square of 10.
_SHAPES = {
    Mark.UP: [path("M 5 0.6 L 10 9 L 0 9")],
    Mark.DOWN: [path("M 5 9.4 L 10 1 L 0 1")],
    Mark.LEVEL: [path("M 0.5 1.8 L 9.5 1.8 9.5 4 0.5 4"), path("M 0.5 6 L 9.5 6 9.5 8.2 0.5 8.2")],
    Mark.STAR: [tuple(placed(star(5, 0.48), 5, 5.4, 5.4))],
    Mark.CROSS: [path("M 0.4 2.2 L 2.2 0.4 9.6 7.8 7.8 9.6"), path("M 9.6 2.2 L 7.8 0.4 0.4 7.8 2.2 9.6")],
    Mark.FLAG: [path("M 1 0 L 2.5 0 2.5 0.6 9.8 0.6 7.8 3.4 9.8 6.2 2.5 6.2 2.5 10 1 10")],
    Mark.PLAY: [path("M 1 0 L 9.6 5 L 1 10")],
    Mark.PLUS: [path("M 0 3.7 L 10 3.7 10 6.3 0 6.3"), path("M 3.7 0 L 6.3 0 6.3 10 3.7 10")],
    Mark.PALM: [
        path("M 2.6 5 L 9.6 5 Q 9.8 10 6 10 Q 3.6 10 2.6 8.6 L 0 5.4 1 4.5 2.6 6.2"),
        *(
            ((x, 6), (x, top), (x + 1.1, top), (x + 1.1, 6))
            for x, top in ((2.6, 0.9), (4.55, 0), (6.5, 0.6), (8.45, 2))
        ),
    ],
    Mark.CHEVRONS: [path("M 5 0 L 10 3.2 10 5.6 5 2.6 0 5.6 0 3.2"), path("M 5 4.4 L 10 7.6 10 10 5 7 0 10 0 7.6")],
    Mark.APART: [path("M 0 5 L 4 0.8 4 9.2"), path("M 10 5 L 6 0.8 6 9.2")],
    Mark.SHIELD: [mirrored(path("M 5 0 Q 7 1.4 9.4 1.4 Q 9.6 8 5 10"), 5)],
    Mark.PERSON: [
        mirrored(path("M 5 0 C 8.2 0 8.2 4.8 5 4.8"), 5),
        mirrored(path("M 5 5.6 Q 9.4 5.6 9.4 10"), 5),
    ],
    Mark.CUP: [
        mirrored(path("M 5 0 L 8 0 Q 8 5.4 5.7 6.2 L 5.7 8.2 7.8 8.8 7.8 10"), 5),
        path("M 0 1 L 10 1 Q 10 4.8 6.6 5.2 L 6.6 4.4 Q 9 4 9.1 1.8 L 0.9 1.8 Q 1 4 3.4 4.4 L 3.4 5.2 Q 0 4.8 0 1"),
    ],
}


@lru_cache(maxsize=64)
def mark_sprite(mark: Mark, size: int, colour: Colour) -> Sprite:
    """Draw a mark with its origin halfway up its left side."""
    pen = Pen("L", (10, 10), size * 0.4)
    for shape in _SHAPES[mark]:
        pen.shape(shape, 255)
    return (soft(tinted(pen.image.reduce(4), colour), 0, -(size // 2)),)


@lru_cache(maxsize=64)
def suit_mask(suit: str, size: int) -> Image.Image:
    pen = Pen("L", (100, 100), size * 4 / 100)
    if suit in _SUIT_HALVES:
        pen.shape(placed(mirrored(path(_SUIT_HALVES[suit])), 50, 50, 1), 255)
    if suit == "c":
        for x, y in _CLUB_LEAVES:
            pen.oval(x, y, 22.5, 22.5, 255)
    return pen.image.reduce(4)
