"""A cup in gold, silver or bronze, with its rank on the bowl."""

from functools import lru_cache

from PIL import Image

from bot.picture.drawing.colours import BLACK, WHITE, Colour, mix
from bot.picture.drawing.lettering import line_mask, squeezed
from bot.picture.drawing.pen import Pen, mirrored, path, placed
from bot.picture.drawing.sprite import Sprite, soft

_METALS = ((248, 200, 72), (206, 216, 226), (216, 140, 82))
_SHADE = (52, 26, 8)
# Right halves, in a square of 100 whose origin is the middle of its top.
_BOWL = "M 0 5 L 30 5 C 30 36 24 54 6 61 Q 3 72 8 77 Q 16 80 18 86 L 0 86"
_HANDLE = "M 28 15 C 54 8 50 42 19 49"
_SHADES = 14


def metal(rank: int) -> Colour:
    return _METALS[min(rank, len(_METALS)) - 1]


@lru_cache(maxsize=4)
def trophy_sprite(rank: int, height: int) -> Sprite:
    """Draw the cup about the middle of its foot."""
    colour = metal(rank)
    dark, light = mix(colour, _SHADE, 0.45), mix(colour, WHITE, 0.6)
    pen = Pen("RGBA", (100, 100), height * 3 / 100)
    for side in (-1, 1):
        handle = [(50 + side * x, y) for x, y in path(_HANDLE)]
        pen.line(handle, dark, 6)
        pen.line(handle, colour, 3.4)
    bowl = mirrored(path(_BOWL))
    # Ever narrower copies, each lighter and further towards the lamp, make it round.
    for step in range(_SHADES):
        part = step / _SHADES
        shade = mix(dark, colour, part / 0.3) if part < 0.3 else mix(colour, light, (part - 0.3) / 0.7)
        pen.shape([(50 + x * (1 - part) - abs(x) * part * 0.35, y) for x, y in bowl], shade)
    pen.line(placed((*bowl, bowl[0]), 50, 0, 1), dark, 0.8)
    pen.box((16, 1, 84, 8), 3, light, dark, 0.8)
    pen.box((40, 61, 60, 66), 2.5, colour, dark, 0.8)
    pen.box((25, 85, 75, 100), 2.5, BLACK, dark, 0.8)
    pen.box((37, 89.5, 63, 95.5), 1, colour)
    numeral = squeezed(line_mask(str(rank), round(44 * pen.scale / 3), serif=True), round(40 * pen.scale / 3))
    numeral = numeral.resize((numeral.width * 3, numeral.height * 3), Image.Resampling.BICUBIC)
    pen.stamp(numeral, 50, 30, mix(colour, _SHADE, 0.88))
    return (soft(pen.image.reduce(3), -height // 2, -height),)
