"""The badges that the shop sells: enamel pins, each drawn in a square of 100."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import assert_never

from PIL import Image, ImageChops, ImageFilter

from bot.features.shop.store.goods import SeatBadge
from bot.picture.art.outfits import BadgeArt
from bot.picture.drawing.colours import WHITE, Colour
from bot.picture.drawing.pen import Pen, Point, mirrored, path, placed, star
from bot.picture.drawing.sprite import Sprite, soft
from bot.picture.drawing.textures import GILT, gradient, turned

_SCALE = 2
_OUTLINE = (18, 12, 20)
_GOLD = ((255, 246, 170), (255, 206, 50), (226, 136, 16))
_LEAF = ((150, 240, 96), (44, 184, 70), (12, 120, 52))


def _enamel(pen: Pen, points: Sequence[Point], stops: Sequence[Colour]) -> None:
    """Fill a shape, lit from above."""
    shape = Pen("L", (100, 100), _SCALE)
    shape.shape(points, 255)
    mask = shape.image.crop(box := shape.image.getbbox())
    pen.image.paste(gradient(mask.size, stops), box, mask)


def _disc(x: float, y: float, radius: float) -> list[Point]:
    return placed(star(24, 1), x, y, radius)


def _glint(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.shape(placed(star(4, 0.25), x, y, radius), WHITE)


def _cherries(pen: Pen) -> None:
    for stem in ("M 30 54 Q 38 28 56 13", "M 70 58 Q 68 32 56 13"):
        pen.line(path(stem), (120, 196, 70), 5)
    _enamel(pen, path("M 55 14 C 66 2 84 8 91 24 C 76 32 62 27 55 14"), _LEAF)
    for x, y in ((29, 66), (69, 71)):
        pen.oval(x, y, 22.5, 22.5, _OUTLINE)
        _enamel(pen, _disc(x, y, 20.5), ((255, 96, 100), (232, 20, 52), (150, 4, 36)))
        pen.oval(x - 7, y - 8, 5, 4, (255, 226, 226))


def _clover(pen: Pen) -> None:
    pen.line(path("M 50 50 Q 50 78 60 92"), _LEAF[1], 6)
    leaf = mirrored(path("M 0 -1 C 8 -12 21 -19 21 -32 C 21 -45 5 -48 0 -37"))
    for degrees in (45, 135, 225, 315):
        _enamel(pen, outline := turned(leaf, 50, 47, degrees), _LEAF)
        pen.line([*outline, outline[0]], (6, 70, 32), 1.6)
        pen.line(turned([(0, -6), (0, -27)], 50, 47, degrees), (206, 255, 170), 2)
    pen.oval(50, 47, 4.5, 4.5, _GOLD[1])


def _moon(pen: Pen) -> None:
    _enamel(pen, _disc(50, 50, 43), ((84, 78, 200), (26, 22, 96)))
    pen.oval(50, 50, 43, 43, None, (206, 212, 255), 3)
    _enamel(pen, path("M 52 17 C 8 20 8 82 53 83 Q 70 82 79 66 C 44 78 28 38 52 17"), ((255, 252, 214), _GOLD[1]))
    _glint(pen, 66, 42, 13)
    _glint(pen, 79, 53, 5)


def _lightning(pen: Pen) -> None:
    _enamel(pen, _disc(50, 50, 34), ((40, 200, 255), (16, 70, 210)))
    bolt = path("M 68 7 L 20 57 44 57 32 93 81 40 56 40")
    pen.line([*bolt, *bolt[:2]], _OUTLINE, 6)
    _enamel(pen, bolt, ((255, 255, 200), (255, 226, 40), (255, 156, 10)))


def _diamond(pen: Pen) -> None:
    facets = {
        "M 27 17 L 7 41 31 41": (130, 220, 255),
        "M 27 17 L 50 17 31 41": (226, 250, 255),
        "M 50 17 L 31 41 69 41": (166, 234, 255),
        "M 50 17 L 73 17 69 41": (240, 253, 255),
        "M 73 17 L 93 41 69 41": (70, 184, 250),
        "M 7 41 L 31 41 50 91": (50, 160, 244),
        "M 31 41 L 69 41 50 91": (120, 216, 255),
        "M 69 41 L 93 41 50 91": (22, 108, 214),
    }
    for facet, colour in facets.items():
        pen.shape(path(facet), colour, (232, 250, 255), 1.2)
    _glint(pen, 79, 21, 15)


def _crown(pen: Pen) -> None:
    _enamel(pen, path("M 22 70 C 12 22 88 22 78 70"), ((226, 30, 66), (110, 6, 36)))
    points = mirrored(path("M 50 19 Q 55 44 66 52 Q 78 48 87 31 L 80 74 50 74"), 50)
    _enamel(pen, points, _GOLD)
    pen.line([*points, points[0]], (140, 78, 8), 1.4)
    pen.box((17, 71, 83, 87), 4, _GOLD[1], (140, 78, 8), 1.6)
    for x, y in ((13, 29), (50, 15), (87, 29)):
        pen.oval(x, y, 6.5, 6.5, (255, 250, 236), GILT[2], 1.2)
    for x, colour in ((31, (30, 130, 250)), (50, (20, 180, 96)), (69, (30, 130, 250))):
        pen.oval(x, 79, 4.6, 4.6, colour)
    pen.shape(path("M 50 45 L 58 57 50 68 42 57"), (230, 20, 60), (120, 4, 30), 1.2)


def _widened(mask: Image.Image, reach: float) -> Image.Image:
    spread = mask.filter(ImageFilter.GaussianBlur(reach * _SCALE / 1.6))
    return ImageChops.lighter(mask, spread.point([min(255, max(0, level - 8) * 20) for level in range(256)]))


@lru_cache(maxsize=24)
def _pin(design: Callable[[Pen], None], size: int) -> Sprite:
    """Draw a design with a dark outline, which sets it off from a card as well as from a plate."""
    pen = Pen("RGBA", (100, 100), _SCALE)
    design(pen)
    pin = Image.new("RGBA", pen.image.size, _OUTLINE)
    pin.putalpha(_widened(pen.image.getchannel("A"), 4))
    pin.alpha_composite(pen.image)
    return (soft(pin.resize((size, size), Image.Resampling.HAMMING), -(size // 2), -(size // 2)),)


@cache
def badge_art(badge: SeatBadge) -> BadgeArt:
    match badge:
        case SeatBadge.CHERRIES:
            return BadgeArt(partial(_pin, _cherries), "🍒")
        case SeatBadge.CLOVER:
            return BadgeArt(partial(_pin, _clover), "🍀")
        case SeatBadge.MOON:
            return BadgeArt(partial(_pin, _moon), "🌙")
        case SeatBadge.LIGHTNING:
            return BadgeArt(partial(_pin, _lightning), "⚡")
        case SeatBadge.DIAMOND:
            return BadgeArt(partial(_pin, _diamond), "💎")
        case SeatBadge.CROWN:
            return BadgeArt(partial(_pin, _crown), "👑")
        case _:
            assert_never(badge)
