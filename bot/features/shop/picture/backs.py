"""The card backs that the shop sells, in units of a hundredth of a card's width."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import assert_never

from PIL import Image

from bot.features.shop.store.goods import CardBack
from bot.picture.art.faces import SHAPE
from bot.picture.art.outfits import BackArt
from bot.picture.drawing.colours import GOLD, PAPER, WHITE, Colour, mix
from bot.picture.drawing.marks import suit_mask
from bot.picture.drawing.pen import Pen, mirrored, path, placed, star
from bot.picture.drawing.textures import GILT, gradient, polar, shade, turned

_PETAL = mirrored(path("M 0 0 C 5 -2 7 -8 2.4 -11 L 0 -9.4"))
_PLUME = mirrored(path("M 0 16 C 9 12 15 2 11 -6 Q 7 -14 0 -19"))
_LEAD = (20, 16, 28)
_OVERSAMPLING = 3


def _ground(pen: Pen, *stops: Colour) -> None:
    pen.image.paste(gradient(pen.image.size, stops))


def _harlequin(pen: Pen) -> None:
    navy = (18, 36, 104)
    _ground(pen, (250, 240, 214), (240, 224, 186))
    for row in range(-2, 3):
        for column in range(-2, 3):
            x, y = 50 + column * 22, 70 + row * 32
            lozenge = [(x, y - 16), (x + 11, y), (x, y + 16), (x - 11, y)]
            pen.shape(lozenge, (28, 110, 214) if (row + column) % 2 else navy)
            pen.oval(x + 11, y, 1.8, 1.8, (214, 40, 56))
    pen.box((4, 4, 96, 136), 6, None, navy, 5)
    pen.oval(50, 70, 21, 21, navy, GOLD, 2.2)
    pen.stamp(suit_mask("s", round(24 * pen.scale)), 50, 69, GOLD)


def _blossom(pen: Pen) -> None:
    _ground(pen, (255, 176, 200), (236, 96, 150), (168, 44, 120))
    pen.oval(58, 48, 27, 27, (255, 232, 228))
    for branch, width in (("M 2 128 C 30 110 30 80 52 66 Q 70 54 88 24", 3.4), ("M 27 100 Q 52 96 82 108", 2.2)):
        pen.line(path(branch), (66, 22, 44), width)
    pen.line(path("M 42 75 Q 26 58 25 34"), (66, 22, 44), 2)
    random = Random(2)
    for x, y, size in ((25, 34, 1.1), (76, 38, 0.95), (50, 70, 1.55), (22, 104, 1.1), (74, 104, 1.25), (28, 60, 0.7)):
        start = random.uniform(0, 72)
        for petal in range(5):
            pen.shape(turned(_PETAL, x, y, start + 72 * petal, size), (255, 246, 248), (226, 84, 140), 0.6)
        pen.shape(placed(star(10, 0.45), x, y, 4.6 * size), (226, 50, 116))
        pen.oval(x, y, 1.5 * size, 1.5 * size, GOLD)
    for x, y in ((84, 76), (48, 124), (58, 116), (14, 80), (46, 20)):
        pen.shape(turned(_PETAL, x, y, random.uniform(0, 360), 0.55), (255, 222, 232))


def _sunset(pen: Pen) -> None:
    sky = ((34, 12, 92), (150, 28, 140), (255, 96, 96))
    pen.image.paste(gradient((pen.image.width, round(88 * pen.scale)), sky))
    for x, y in ((16, 16), (34, 12), (82, 18), (68, 13), (13, 36), (88, 38)):
        pen.shape(placed(star(4, 0.35), x, y, 2), WHITE)
    sun = Pen("L", (64, 64), pen.scale)
    sun.oval(32, 32, 31, 31, 255)
    for stripe in range(4):
        sun.box((0, 31 + stripe * 7, 64, 32.4 + stripe * 7.6), 0, 0)
    corner = round(18 * pen.scale), round(27 * pen.scale)
    pen.image.paste(gradient(sun.image.size, ((255, 246, 120), (255, 176, 50), (255, 90, 110))), corner, sun.image)
    pen.shape(path("M 0 88 L 0 70 12 78 20 72 34 88 66 88 78 75 86 80 100 68 100 88"), (44, 12, 84))
    pen.box((0, 87, 100, 140), 0, (20, 6, 54))
    for line in range(-6, 7):
        pen.line([(50 + line * 8, 87), (50 + line * 26, 140)], (40, 220, 250), 0.9)
    for y in (87, 92, 99, 109, 123):
        pen.line([(0, y), (100, y)], (255, 70, 200), 1.1)


def _stained_glass(pen: Pen) -> None:
    random = Random(6)
    rings: Sequence[tuple[int, int, Sequence[Colour]]] = (
        (96, 16, ((110, 44, 190), (24, 74, 204))),
        (66, 16, ((16, 160, 110), (26, 116, 232))),
        (52, 24, ((255, 190, 40), (240, 110, 24))),
    )
    for radius, panes, colours in rings:
        for pane in range(panes):
            arc = [polar(50, 70, radius, 360 * (pane + step / 4) / panes) for step in range(5)]
            pen.shape([(50, 70), *arc], mix(colours[pane % 2], WHITE, random.uniform(0, 0.22)), _LEAD, 1.6)
    pen.oval(50, 70, 42, 42, (20, 50, 170), _LEAD, 2.2)
    lancet = mirrored(path("M 0 -8 Q 20 -28 0 -41"))
    for pane in range(8):
        pen.shape(turned(lancet, 50, 70, 45 * pane), (226, 26, 66) if pane % 2 else (60, 200, 240), _LEAD, 1.8)
        pen.oval(*polar(50, 70, 26, 45 * pane), 4.2, 4.2, (255, 244, 200), _LEAD, 1.1)
    pen.oval(50, 70, 13, 13, (255, 196, 44), _LEAD, 2)
    pen.shape(placed(star(8, 0.5), 50, 70, 9), (255, 250, 220))
    pen.box((4, 4, 96, 136), 6, None, _LEAD, 4.5)


def _peacock(pen: Pen) -> None:
    _ground(pen, (4, 60, 72), (4, 84, 84))
    for row in range(6, -1, -1):
        for column in range(-1, 4):
            x, y = 20 + column * 30 + row % 2 * 15, row * 23 + 2
            plume = shade(((6, 150, 150), (20, 160, 96), (6, 128, 156)), row / 6)
            pen.shape(turned(_PLUME, x, y, 180, 1.22), plume, (2, 44, 54), 1)
            for barb in range(-150, 151, 20):
                pen.line([(x, y + 2), polar(x, y + 2, 13.5, 180 + barb)], mix(plume, (190, 250, 150), 0.45), 0.5)
            pen.oval(x, y + 3, 8.6, 10, (236, 180, 60))
            pen.oval(x, y + 2, 6.2, 7.2, (40, 220, 226))
            pen.oval(x, y + 1, 4.2, 4.6, (20, 26, 130))
    pen.box((4, 4, 96, 136), 6, None, GOLD, 4)


def _art_deco(pen: Pen) -> None:
    _ground(pen, (14, 14, 20), (32, 30, 38), (14, 14, 20))
    gilding = Pen("L", SHAPE, pen.scale)
    for ray in range(36):
        spread = 0.6 if ray % 2 else 1.9
        gilding.shape([(50, 70), *(polar(50, 70, 90, 10 * ray + side * spread) for side in (-1, 1))], 255)
    for size, fill in ((1, 0), (0.86, 255), (0.7, 0)):
        lozenge = placed([(0, -46), (31, 0), (0, 46), (-31, 0)], 50, 70, size)
        gilding.shape(lozenge, fill, 255, 1.4)
    gilding.shape([(50 + x * 15, 70 + y * 24) for x, y in star(4, 0.3)], 255)
    gilding.box((3, 3, 97, 137), 6, None, 0, 9)
    gilding.box((9, 9, 91, 131), 1, None, 255, 1.6)
    for x in (10, 90):
        for y in (10, 130):
            for radius, fill in ((17, 0), (12, 255), (7, 0)):
                gilding.oval(x, y, radius, radius, fill, 255, 1.3)
    gilding.box((-10, -10, 110, 150), 0, None, 0, 19)
    pen.image.paste(gradient(pen.image.size, (*GILT[1:], *GILT)), (0, 0), gilding.image)


def _bordered(design: Callable[[Pen], None]) -> BackArt:
    def image(scale: float) -> Image.Image:
        pen = Pen("RGB", SHAPE, scale * _OVERSAMPLING)
        design(pen)
        pen.box((-6, -6, 106, 146), 16, None, PAPER, 11)
        return pen.image.reduce(_OVERSAMPLING)

    return BackArt(image)


@cache
def back_art(back: CardBack) -> BackArt:
    match back:
        case CardBack.HARLEQUIN:
            return _bordered(_harlequin)
        case CardBack.BLOSSOM:
            return _bordered(_blossom)
        case CardBack.SUNSET:
            return _bordered(_sunset)
        case CardBack.STAINED_GLASS:
            return _bordered(_stained_glass)
        case CardBack.PEACOCK:
            return _bordered(_peacock)
        case CardBack.ART_DECO:
            return _bordered(_art_deco)
        case _:
            assert_never(back)
