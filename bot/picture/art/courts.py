"""The king, queen and jack, from the waist up, in a box 64 wide and 60 high."""

from typing import NamedTuple

from PIL import Image

from bot.picture.drawing.colours import BLACK, PAPER, RED, Colour, mix
from bot.picture.drawing.pen import Pen, mirrored, path, placed, star

_MIDDLE = 32
_LINE = (44, 32, 44)
_GOLD = (240, 184, 52)
_SKIN = (252, 220, 186)
_BLUSH = (246, 178, 156)
_STEEL = (198, 210, 224)
_NAVY = (38, 52, 104)
_LEAF = (46, 132, 78)
_DRAWN_AT = 5


class _Dress(NamedTuple):
    robe: Colour
    trim: Colour


def figure(rank: str, ink: Colour, scale: float) -> Image.Image:
    return _drawn(rank, ink).resize((round(64 * scale), round(60 * scale)), Image.Resampling.BOX)


def _drawn(rank: str, ink: Colour) -> Image.Image:
    pen = Pen("RGBA", (64, 60), _DRAWN_AT)
    dress = _Dress(_NAVY, RED) if ink == BLACK else _Dress(ink, _NAVY)
    {"K": _king, "Q": _queen, "J": _jack}[rank](pen, dress)
    return pen.image


def _king(pen: Pen, dress: _Dress) -> None:
    grey = (226, 226, 232)
    _one(pen, "M 54.6 46 L 54.6 9 57 3 59.4 9 59.4 46", _STEEL)
    pen.line(path("M 57 8 L 57 44"), _LINE, 0.4)
    _body(pen, dress)
    _both(pen, "M 32 47 L 24 37 Q 15 38 9 43 Q 17 48 23 61 L 28 61 L 26 48", PAPER, joined=False)
    for x, y in ((16, 42.5), (21, 42), (21, 48), (24.5, 54)):
        for side in (x, 64 - x):
            pen.shape(placed(path("M 0 -1.5 L 0.9 1.2 -0.9 1.2"), side, y, 1), _LINE)
    _both(pen, "M 32 13 L 22 14 C 18 20 20 26 17.5 31 C 16 37 23 38 26 35 L 32 35", grey)
    _head(pen)
    _both(pen, "M 32 29 Q 26 30 23.2 25.5 C 22 36 26 42 32 48", grey)
    for strand in ("M 27 35 Q 27.5 39 29.5 42", "M 37 35 Q 36.5 39 34.5 42", "M 32 37 L 32 44"):
        pen.line(path(strand), mix(grey, _LINE, 0.45), 0.5)
    pen.oval(32, 32.4, 2.2, 1.1, RED)
    _both(pen, "M 32 28.4 Q 28 28 24.5 32.6 Q 29.5 33 32 30.6", PAPER)
    _both(pen, "M 32 3 Q 23 3 22 13 L 32 13", dress.robe)
    _both(pen, "M 32 1.5 L 28.5 9.5 25 3.5 23 10 18.5 4.5 21.5 16.5 32 16.5", _GOLD)
    pen.line(path("M 20.8 12.8 L 43.2 12.8"), _LINE)
    for x in (25.5, 32, 38.5):
        pen.oval(x, 14.7, 1.3, 1.2, RED)
    pen.box((50.5, 39, 63.5, 42), 1.5, _GOLD, _LINE)
    pen.box((55.5, 41.5, 58.5, 53), 1.2, _GOLD, _LINE)
    pen.oval(56.6, 46.6, 3.6, 3.3, _SKIN, _LINE)


def _queen(pen: Pen, dress: _Dress) -> None:
    hair = (128, 58, 28)
    _both(pen, "M 32 10 C 20 9 18 19 18.5 26 C 19 33 13 36 15 44 L 32 46", hair)
    _body(pen, dress)
    _both(pen, "M 32 32 L 28.6 32 Q 29 39 21 40.5 Q 23 49 32 50", _SKIN)
    _both(pen, "M 32 48.5 Q 24 48 22 39.6 L 16.5 40.4 Q 19 52 32 53", PAPER)
    for x, y in ((27, 40.4), (29.2, 42.2), (34.8, 42.2), (37, 40.4)):
        pen.oval(x, y, 1.2, 1.2, _GOLD, _LINE, 0.3)
    pen.oval(32, 43.6, 1.7, 2, dress.robe, _LINE, 0.3)
    _head(pen, lashes=True)
    _both(pen, "M 32 15.5 Q 29 20 23.4 21.5 L 22 26 Q 19.5 14 26 12 L 32 12", hair)
    _both(pen, "M 32 30.3 Q 30.8 29.4 29.2 31 Q 30.5 32.7 32 32.6", RED, edge=None)
    _both(pen, "M 32 3 Q 30.5 9 28.5 9.5 L 26 5.5 Q 25.5 10 24 10.5 L 20.5 8 L 23 15 Q 27 13 32 13", _GOLD)
    for x, y in ((20.5, 7.4), (26, 4.8), (32, 2.4), (38, 4.8), (43.5, 7.4)):
        pen.oval(x, y, 1.6, 1.6, PAPER, _LINE, 0.5)
    pen.oval(32, 10, 1.4, 1.8, RED)
    pen.line(path("M 54 52 Q 58 40 56.5 26"), _LEAF, 1.3)
    _one(pen, "M 57 37 Q 57.5 31 63 30.5 Q 62.5 36 57 37", _LEAF)
    for x, y in placed(star(5, 0)[::2], 56.4, 22, 3.6):
        pen.oval(x, y, 3, 3, RED, _LINE, 0.4)
    pen.oval(56.4, 22, 2.2, 2.2, _GOLD, _LINE, 0.4)
    pen.oval(54.6, 49, 3, 3.2, _SKIN, _LINE)


def _jack(pen: Pen, dress: _Dress) -> None:
    hair = (226, 160, 58)
    _body(pen, dress)
    pen.line(path("M 57 56 L 57 12"), _LINE, 2.4)
    pen.line(path("M 57 56 L 57 12"), _GOLD, 1.2)
    _one(pen, "M 57 4 Q 62 14 58.6 19 L 61 21 53 21 55.4 19 Q 52 14 57 4", _STEEL)
    _one(pen, "M 12 42 L 18 39.4 46 61 35 61", _GOLD)
    _both(pen, "M 32 13 L 22 14 C 19 20 20 26 18.5 30 C 18 35 24 36 27 33 L 32 33", hair)
    _both(pen, "M 32 32 L 28 32 27.5 39 32 42", _SKIN)
    _both(pen, "M 32 40 L 26.5 35.5 21 39.5 27 46", PAPER)
    _head(pen)
    pen.line(path("M 29.2 30.8 Q 32 32.6 34.8 30.8"), mix(RED, _LINE, 0.3), 1)
    _one(pen, "M 22.6 22 L 22 15 42 14 41.4 22 Q 39 19.6 38 16.8 Q 30 20 25 18", hair)
    _one(pen, "M 35 10 C 36 2 45 -1 52 2 C 47 3 48 9 38 12", PAPER)
    _one(pen, "M 21.5 16 C 12 14 17 5.5 29 5 C 40 4.5 48 9 42.5 14", dress.robe)
    _one(pen, "M 21 17.4 L 20.6 14 Q 32 10 43 12 L 43 15.4 Q 32 13.4 21 17.4", _GOLD)
    pen.oval(38.4, 12.4, 2.1, 2.1, dress.trim, _LINE, 0.4)
    pen.oval(56.6, 47, 3.4, 3.2, _SKIN, _LINE)


def _body(pen: Pen, dress: _Dress) -> None:
    _both(pen, "M 32 37 L 24 37.5 C 12 40 3 43 2 61 L 32 61", dress.robe)
    for stripe in ("M 10.5 45 Q 7.5 51 7.4 61", "M 15 46 Q 12.6 52 12.8 61"):
        pen.line(path(stripe), _GOLD, 1.2)
        pen.line([(64 - x, y) for x, y in path(stripe)], _GOLD, 1.2)
    _both(pen, "M 32 38 L 21 39 Q 19 50 22 61 L 32 61", dress.trim)
    for y in (48.5, 55.5):
        pen.shape(placed(star(2, 0.75), _MIDDLE, y, 2.8), _GOLD)


def _head(pen: Pen, lashes: bool = False) -> None:
    _both(pen, "M 32 13 L 23.4 14 C 22 26 24 35 32 35.8", _SKIN)
    for side in (-1, 1):
        x = _MIDDLE + side * 4.1
        pen.oval(x + side * 1.2, 27.6, 1.9, 1.4, _BLUSH)
        pen.oval(x, 23.4, 1.2, 1.3, _LINE)
        pen.line([(x - side * 1.7, 20.8), (x + side * 0.4, 20.2), (x + side * 2.2, 21)], _LINE, 0.6)
        if lashes:
            pen.line([(x - side * 1.4, 22.9), (x, 22.4), (x + side * 2.6, 22.8)], _LINE, 0.7)
    pen.line(path("M 32.3 24 L 33.1 27.6 31.4 27.9"), mix(_SKIN, _LINE, 0.5), 0.6)


def _one(pen: Pen, outline: str, fill: Colour) -> None:
    pen.shape(path(outline), fill, _LINE)


def _both(pen: Pen, left: str, fill: Colour, edge: Colour | None = _LINE, joined: bool = True) -> None:
    """Draw a symmetrical shape from its left half, or a pair of shapes from the left one."""
    points = mirrored(path(left), _MIDDLE)
    for shape in [points] if joined else [points[: len(points) // 2], points[len(points) // 2 :]]:
        pen.shape(shape, fill, edge)
