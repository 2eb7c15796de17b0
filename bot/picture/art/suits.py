"""The four suits, as masks."""

from functools import lru_cache

from PIL import Image

from bot.picture.drawing.pen import Pen, mirrored, path, placed

# The right half of each, in a square of 100 about the origin.
_HALVES = {
    "h": "M 0 -24 C 4 -38 13 -46 24 -46 C 38 -46 47 -35 47 -20 C 47 4 16 22 0 49",
    "d": "M 0 -50 Q 17 -22 40 0 Q 17 22 0 50",
    "s": "M 0 -50 C 14 -26 45 -12 45 11 C 45 25 35 32 25 32 C 16 32 8 28 4 20 Q 6 40 18 49 L 0 49",
    "c": "M 0 -20 L 12 -10 L 4 16 Q 6 40 18 49 L 0 49",
}
_CLUB_LEAVES = ((50, 24), (25, 60), (75, 60))


@lru_cache(maxsize=64)
def suit_mask(suit: str, size: int) -> Image.Image:
    pen = Pen("L", (100, 100), size * 4 / 100)
    if suit in _HALVES:
        pen.shape(placed(mirrored(path(_HALVES[suit])), 50, 50, 1), 255)
    if suit == "c":
        for x, y in _CLUB_LEAVES:
            pen.oval(x, y, 22.5, 22.5, 255)
    return pen.image.reduce(4)
