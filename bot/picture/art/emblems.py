"""One-colour emblems for medals and figures, each drawn in a square of 100."""

from collections.abc import Callable, Sequence

from PIL import Image

from bot.picture.drawing.lettering import line_mask, squeezed
from bot.picture.drawing.marks import suit_mask
from bot.picture.drawing.pen import Pen, Point, mirrored, path, placed, star
from bot.picture.drawing.textures import polar, turned

Emblem = Callable[[Pen], None]

_SCALE = 2
_INK, _CUT = 255, 0
_TYPE = 90  # every figure is resized from this, so that few glyphs are kept


def emblem_mask(emblem: Emblem, size: int) -> Image.Image:
    pen = Pen("L", (100, 100), _SCALE)
    emblem(pen)
    return pen.image.resize((size, size), Image.Resampling.HAMMING)


def numbered(emblem: Emblem, figure: str, y: float, size: float) -> Emblem:
    """Return the emblem with a figure cut out of it."""

    def draw(pen: Pen) -> None:
        emblem(pen)
        _figure(pen, figure, 50, y, size, _CUT)

    return draw


def _figure(pen: Pen, text: str, x: float, y: float, size: float, paint: int = _INK) -> None:
    mask, scale = line_mask(text, _TYPE), size * _SCALE / _TYPE
    mask = mask.resize((round(mask.width * scale), round(mask.height * scale)), Image.Resampling.BICUBIC)
    pen.stamp(squeezed(mask, 100 * _SCALE), x, y, paint)


def _fill(pen: Pen, *shapes: str, paint: int = _INK) -> None:
    for shape in shapes:
        pen.shape(path(shape), paint)


def _stroke(pen: Pen, width: float, *lines: str, paint: int = _INK) -> None:
    for points in map(path, lines):
        pen.line(points, paint, width)
        for x, y in (points[0], points[-1]):
            pen.oval(x, y, width / 2, width / 2, paint)


def _in_front(pen: Pen, points: Sequence[Point]) -> None:
    """Draw a shape with a gap between it and whatever it overlaps."""
    pen.line([*points, *points[:2]], _CUT, 9)
    pen.shape(points, _INK)


def _person(pen: Pen, x: float, y: float, scale: float) -> None:
    _in_front(pen, placed(mirrored(path("M 0 20 Q 26 20 26 54")), x, y, scale))
    _in_front(pen, placed(star(12, 1), x, y, 15 * scale))


def starred_21(pen: Pen) -> None:
    _figure(pen, "21", 50, 66, 82)
    for x, y, radius in ((20, 23, 11), (50, 16, 16), (80, 23, 11)):
        pen.shape(placed(star(5, 0.48), x, y, radius), _INK)


def spade(pen: Pen) -> None:
    pen.stamp(suit_mask("s", 100 * _SCALE), 50, 48, _INK)


def sevens(pen: Pen) -> None:
    _figure(pen, "777", 50, 51, 74)


def staircase(pen: Pen) -> None:
    for step, digit in enumerate("678"):
        _figure(pen, digit, 19 + 31 * step, 66 - 16 * step, 64)


def open_hand(pen: Pen) -> None:
    _fill(pen, "M 28 50 L 82 50 Q 84 96 55 96 Q 36 96 27 78")
    _stroke(pen, 12, "M 34 56 L 30 17", "M 48 54 L 48 8", "M 62 54 L 66 13", "M 76 58 L 83 28", "M 35 80 L 12 53")


def six_cards(pen: Pen) -> None:
    card = path("M -22 -36 L 22 -36 22 36 -22 36")
    for x, y, degrees in ((33, 52, -18), (67, 52, 18), (50, 48, 0)):
        _in_front(pen, turned(card, x, y, degrees, 0.86 if degrees else 1.04))
    _figure(pen, "6", 50, 48, 70, _CUT)


def key(pen: Pen) -> None:
    _stroke(pen, 13, "M 40 40 L 84 84", "M 80 80 L 68 92", "M 64 64 L 53 75")
    pen.oval(33, 33, 26, 26, _INK)
    pen.oval(30, 30, 10, 10, _CUT)


def chequered_flag(pen: Pen) -> None:
    _stroke(pen, 8, "M 16 12 L 16 90")
    pen.box((16, 12, 92, 70), 2, _INK)
    for across, down in ((1, 0), (3, 0), (0, 1), (2, 1), (1, 2), (3, 2)):
        x, y = 21 + 17 * across, 15.5 + 17 * down
        pen.box((x, y, x + 17, y + 17), 0, _CUT)


def broom(pen: Pen) -> None:
    _stroke(pen, 10, "M 86 8 L 56 46")
    _in_front(pen, path("M 42 40 L 68 60 Q 64 82 50 97 Q 20 90 4 64 Q 28 58 42 40"))
    _stroke(pen, 4, "M 38 64 L 18 80", "M 49 72 L 34 92", paint=_CUT)


def peaks(pen: Pen) -> None:
    for x in (68, 32):
        _in_front(pen, [(x, 12), (x + 32, 78), (x - 32, 78)])
        _stroke(pen, 4, f"M {x - 13} 42 L {x - 6} 49 {x} 42 {x + 6} 49 {x + 13} 42", paint=_CUT)


def fork(pen: Pen) -> None:
    _stroke(pen, 14, "M 50 90 L 50 60 24 30", "M 50 60 L 76 30")
    _fill(pen, "M 7 10 L 44 16 11 47", "M 93 10 L 56 16 89 47")


def target(pen: Pen) -> None:
    for radius, paint in ((47, _INK), (37, _CUT), (28, _INK), (18, _CUT), (10, _INK)):
        pen.oval(50, 50, radius, radius, paint)


def feather(pen: Pen) -> None:
    _fill(pen, "M 22 76 C 10 36 50 8 92 6 C 90 46 70 84 22 76")
    _stroke(pen, 4.5, "M 26 72 L 68 30", "M 56 54 L 82 54", "M 40 46 L 38 22", paint=_CUT)
    _stroke(pen, 7, "M 10 90 L 26 73")


def flame(pen: Pen) -> None:
    _fill(
        pen,
        "M 50 99 C 12 99 2 64 22 34 Q 25 44 32 47 Q 30 18 54 0 Q 54 20 68 34 Q 74 30 75 21 C 98 54 94 99 50 99",
    )


def tick(pen: Pen) -> None:
    _stroke(pen, 20, "M 13 54 L 38 79 87 23")


def ticked_25(pen: Pen) -> None:
    _figure(pen, "25", 50, 32, 76)
    _stroke(pen, 11, "M 32 77 L 45 90 69 68")


def book(pen: Pen) -> None:
    pen.shape(mirrored(path("M 50 22 Q 72 8 99 16 L 99 78 Q 72 72 50 88"), 50), _INK)


def rising_18(pen: Pen) -> None:
    _figure(pen, "18", 50, 60, 76)
    _stroke(pen, 11, "M 30 22 L 50 7 70 22")


def eye(pen: Pen) -> None:
    _fill(pen, "M 0 48 C 26 6 74 6 100 48 C 74 90 26 90 0 48")
    pen.oval(50, 48, 24, 24, _CUT)
    pen.oval(50, 48, 13, 13, _INK)


def group(pen: Pen) -> None:
    for x, y, scale in ((21, 33, 0.8), (79, 33, 0.8), (50, 28, 1.05)):
        _person(pen, x, y, scale)


def outcry(pen: Pen) -> None:
    pen.box((8, 10, 92, 76), 20, _INK)
    _fill(pen, "M 28 72 L 54 72 24 96")
    _stroke(pen, 12, "M 50 24 L 50 45", paint=_CUT)
    pen.oval(50, 63, 7, 7, _CUT)


def seated_table(pen: Pen) -> None:
    _fill(pen, "M 14 20 L 86 20 C 90 76 10 76 14 20")
    pen.shape(placed(star(5, 0.48), 50, 40, 15), _CUT)
    for x, y in ((8, 54), (25, 73), (50, 80), (75, 73), (92, 54)):
        pen.oval(x, y, 8, 8, _INK)


def laurels(pen: Pen) -> None:
    leaf = mirrored(path("M 0 12 Q 13 0 0 -14"))
    for side in (-1, 1):
        for degrees in (48, 78, 108, 138, 164):
            pen.shape(turned(leaf, *polar(50, 48, 41, side * degrees), side * (degrees - 62)), _INK)
    pen.shape(placed(star(5, 0.48), 50, 48, 29), _INK)


def crown(pen: Pen) -> None:
    _fill(pen, "M 16 72 L 9 28 33 48 50 16 67 48 91 28 84 72")
    _stroke(pen, 10, "M 20 83 L 80 83")
    for x, y in ((9, 27), (50, 14), (91, 27)):
        pen.oval(x, y, 8, 8, _INK)


def crossed_swords(pen: Pen) -> None:
    sword = mirrored(path("M 0 -64 L 8 -50 8 26 20 26 20 36 5 36 5 58 0 60"))
    for degrees in (-45, 45):
        _in_front(pen, turned(sword, 50, 50, degrees))


def returning_arrow(pen: Pen) -> None:
    _stroke(pen, 15, "M 32 84 L 58 84 C 96 84 96 32 58 32 L 34 32")
    _fill(pen, "M 4 32 L 40 5 40 59")


def pair_under_10(pen: Pen) -> None:
    _figure(pen, "10", 50, 20, 52)
    for x in (27, 73):
        _person(pen, x, 54, 0.8)


def mortarboard(pen: Pen) -> None:
    _fill(pen, "M 23 48 L 77 48 77 74 Q 50 94 23 74")
    _in_front(pen, path("M 50 14 L 100 37 50 60 0 37"))
    _stroke(pen, 6, "M 90 40 L 90 72")


def tally(pen: Pen) -> None:
    _stroke(pen, 10, *(f"M {x} 16 L {x} 84" for x in (21, 40, 60, 79)), "M 6 70 L 94 30")


def division(pen: Pen) -> None:
    _stroke(pen, 16, "M 14 50 L 86 50")
    for y in (20, 80):
        pen.oval(50, y, 13, 13, _INK)


def rising_line(pen: Pen) -> None:
    _stroke(pen, 9, "M 8 12 L 8 90 92 90")
    _stroke(pen, 11, "M 25 68 L 43 45 57 58 80 28")
    _fill(pen, "M 96 6 L 93 42 62 18")


def starred_10(pen: Pen) -> None:
    _figure(pen, "10", 50, 36, 82)
    for x in (22, 50, 78):
        pen.shape(placed(star(5, 0.48), x, 84, 14), _INK)


def stopped_drop(pen: Pen) -> None:
    pen.shape(mirrored(path("M 50 0 C 60 22 85 42 85 64 C 85 84 68 98 50 98"), 50), _INK)
    _stroke(pen, 10, "M 33 64 L 46 77 67 52", paint=_CUT)


def sunrise(pen: Pen) -> None:
    pen.oval(50, 64, 26, 26, _INK)
    pen.box((0, 66, 100, 100), 0, _CUT)
    for degrees in (-72, -36, 0, 36, 72):
        pen.line([polar(50, 64, reach, degrees) for reach in (33, 50)], _INK, 9)
    _stroke(pen, 9, "M 8 76 L 92 76")


def calendar(pen: Pen) -> None:
    pen.box((9, 13, 91, 94), 10, _INK)
    _stroke(pen, 4, "M 9 33 L 91 33", paint=_CUT)
    _stroke(pen, 10, "M 30 7 L 30 18", "M 70 7 L 70 18")


def ticked_calendar(pen: Pen) -> None:
    calendar(pen)
    _stroke(pen, 10, "M 31 63 L 45 77 70 50", paint=_CUT)


def chip(pen: Pen) -> None:
    pen.oval(50, 50, 48, 48, _INK)
    for degrees in range(0, 360, 60):
        pen.line([polar(50, 50, reach, degrees) for reach in (33, 44)], _CUT, 15)
    pen.oval(50, 50, 27, 27, None, _CUT, 5)


def ribboned_medal(pen: Pen) -> None:
    _fill(pen, "M 14 2 L 40 2 60 44 36 44", "M 86 2 L 60 2 40 44 64 44")
    _in_front(pen, placed(star(24, 1), 50, 66, 33))
    pen.shape(placed(star(5, 0.48), 50, 67, 21), _CUT)
