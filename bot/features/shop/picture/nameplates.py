"""The nameplates that the shop sells. Each is a material, cut to a seat's size, and a frame that is fitted to it."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from random import Random
from typing import assert_never

from PIL import Image

from bot.features.shop.store.goods import Nameplate
from bot.picture.art.outfits import NameplateArt
from bot.picture.drawing.colours import BLACK, GOLD, WHITE, Colour, mix
from bot.picture.drawing.pen import Pen, path, placed, star
from bot.picture.drawing.sprite import Sprite, soft
from bot.picture.drawing.textures import GILT, clouds, coloured, contour, gradient, shine

Material = Callable[[], Image.Image]
Frame = Callable[[Image.Image], None]

_SHAPE = _WIDTH, _HEIGHT = 204, 52
_SCALE = 2
_PIXELS = _WIDTH * _SCALE, _HEIGHT * _SCALE
_FLAME = "M -9 0 C -14 -14 -3 -18 -4 -28 C -4 -33 -1 -37 2 -40 C 0 -30 10 -26 10 -14 Q 11 -6 8 0"
_TUBE = ((255, 60, 200), (170, 90, 255), (40, 230, 255))
_SILVER = ((255, 255, 255), (196, 226, 240), (110, 160, 196), (214, 236, 246))


def _pen_on(ground: Image.Image) -> Pen:
    pen = Pen("RGB", _SHAPE, 2 * _SCALE)
    pen.image.paste(ground.resize(pen.image.size))
    return pen


def _walnut() -> Image.Image:
    rings = clouds(_PIXELS, (2, 3), 5, 2).point([round(128 + 110 * math.sin(level / 5)) for level in range(256)])
    grain = Image.blend(rings, clouds(_PIXELS, (5, 36), 2, 2), 0.6)
    return coloured(grain, ((58, 26, 10), (116, 60, 26), (172, 106, 52)))


def _ocean() -> Image.Image:
    pen = _pen_on(gradient(_PIXELS, ((6, 36, 110), (14, 96, 190))))
    for row, colour in enumerate(((20, 112, 206), (24, 152, 222), (58, 200, 230))):
        crest = [(x, 29 + row * 7 + 8 * abs(math.sin((x + row * 13) * math.pi / 34))) for x in range(-2, 207)]
        pen.shape([*crest, (206, 60), (-2, 60)], colour)
        pen.line(crest, mix(colour, WHITE, 0.45 + row * 0.25), 1.3)
    for x, y, radius in ((14, 13, 3), (24, 20, 1.8), (33, 9, 2.2), (172, 10, 2), (182, 19, 3), (192, 9, 1.8)):
        pen.oval(x, y, radius, radius, None, (150, 216, 250), 0.8)
    return pen.image.reduce(2)


def _marble() -> Image.Image:
    stone = coloured(clouds(_PIXELS, (5, 2), 3), ((196, 198, 208), (244, 243, 242), WHITE))
    stone.paste((128, 132, 148), (0, 0), contour(clouds(_PIXELS, (4, 1), 8, 5), 120, 12, 150))
    stone.paste((206, 152, 48), (0, 0), contour(clouds(_PIXELS, (3, 1), 21, 5), 140, 6))
    return stone


def _neon() -> Image.Image:
    return gradient(_PIXELS, ((34, 6, 44), (10, 6, 28), (4, 26, 44)), across=True)


def _inferno() -> Image.Image:
    pen, random = _pen_on(gradient(_PIXELS, ((20, 6, 8), (70, 10, 8), (170, 30, 8)))), Random(4)
    for colour, height in (((206, 36, 14), 1.0), ((250, 112, 18), 0.74), ((255, 206, 60), 0.46)):
        for x in range(2, _WIDTH + 8, 11):
            rise = height * (0.62 + 0.75 * (2 * x / _WIDTH - 1) ** 2) * random.uniform(0.8, 1.15)
            lean, shift = random.choice((-1, 1)) * (0.5 + height / 2), random.uniform(-3, 3)
            pen.shape([(x + shift + u * lean, _HEIGHT + 1 + v * rise) for u, v in path(_FLAME)], colour)
    for _ in range(22):
        pen.oval(random.uniform(0, _WIDTH), random.uniform(4, 24), 0.7, 0.7, (255, 170, 60))
    return pen.image.reduce(2)


def _royal() -> Image.Image:
    pen = _pen_on(gradient(_PIXELS, ((56, 10, 104), (122, 40, 196), (56, 10, 104)), across=True))
    for x in range(-58, _WIDTH + 52, 20):
        pen.line([(x, 0), (x + 65, _HEIGHT)], (50, 8, 96), 1)
        pen.line([(x + 65, 0), (x, _HEIGHT)], (50, 8, 96), 1)
    for row in range(1, 7):
        for x in range(-4, 14):
            pen.shape(placed(star(4, 0.4), 20 * x + 4.5 + row % 2 * 10, row * 8 - 6, 1.5), (196, 140, 150))
    return pen.image.reduce(2)


def _rim(plate: Image.Image, inset: float, width: float, paint: Image.Image | Colour) -> Image.Image:
    """Paint a line round the plate, and return its mask."""
    across, down = plate.width / _SCALE, plate.height / _SCALE
    pen = Pen("L", (across, down), 2 * _SCALE)
    pen.box((inset, inset, across - inset, down - inset), max(2, 10 - inset), None, 255, width)
    plate.paste(paint, (0, 0), mask := pen.image.reduce(2))
    return mask


def _metal(stops: Sequence[Colour]) -> Frame:
    def frame(plate: Image.Image) -> None:
        _rim(plate, 0, 3.6, mix(stops[2], BLACK, 0.6))
        _rim(plate, 0, 2.8, gradient(plate.size, stops))

    return frame


def _tube(plate: Image.Image) -> None:
    light = gradient(plate.size, _TUBE, across=True)
    shine(plate, _rim(plate, 1.5, 3.6, light), light, 9, 2.2)
    _rim(plate, 2.6, 1.3, (255, 240, 255))


def _jewelled(plate: Image.Image) -> None:
    _rim(plate, 0, 5.4, (40, 10, 50))
    _rim(plate, 0, 4.4, gradient(plate.size, GILT))
    across, down = plate.width / _SCALE, plate.height / _SCALE
    pen = Pen("RGBA", (across, down), 2 * _SCALE)
    for pearl in range(18, round(across) - 14, 7):
        for y in (2.2, down - 2.2):
            pen.oval(pearl, y, 1.3, 1.3, WHITE, GILT[2], 0.4)
    for x in (6.5, across - 6.5):
        for y in (6.5, down - 6.5):
            pen.oval(x, y, 6, 6, GOLD, GILT[2], 0.7)
            pen.oval(x, y, 3.8, 3.8, (224, 20, 64), (110, 6, 30), 0.6)
            pen.oval(x - 1.2, y - 1.2, 1.1, 1.1, (255, 214, 224))
    plate.paste(jewels := pen.image.reduce(2), (0, 0), jewels)


@lru_cache(maxsize=32)
def _sprite(material: Material, frame: Frame, width: int, height: int) -> Sprite:
    plate = material().resize((width * _SCALE, height * _SCALE), Image.Resampling.BILINEAR)
    frame(plate)
    outline = Pen("L", (width, height), 4)
    outline.box((0, 0, width, height), 10, 255)
    plate = plate.reduce(_SCALE)
    plate.putalpha(outline.reduced())
    return (soft(plate, -(width // 2), -(height // 2)),)


def _framed(material: Material, frame: Frame, ink: Colour = WHITE, shadow: Colour = (8, 6, 12)) -> NameplateArt:
    return NameplateArt(partial(_sprite, cache(material), frame), ink, shadow)


@cache
def nameplate_art(nameplate: Nameplate) -> NameplateArt:
    match nameplate:
        case Nameplate.WALNUT:
            return _framed(_walnut, _metal(GILT), (255, 240, 200))
        case Nameplate.OCEAN:
            return _framed(_ocean, _metal(_SILVER))
        case Nameplate.MARBLE:
            return _framed(_marble, _metal(((70, 72, 84), (30, 30, 38), (16, 16, 22), (60, 60, 72))), BLACK, WHITE)
        case Nameplate.NEON:
            return _framed(_neon, _tube, (214, 252, 255), (200, 30, 170))
        case Nameplate.INFERNO:
            return _framed(_inferno, _metal(((150, 26, 12), (240, 90, 20), (255, 170, 40), (255, 226, 110))))
        case Nameplate.ROYAL:
            return _framed(_royal, _jewelled, (255, 232, 150))
        case _:
            assert_never(nameplate)
