"""Text as masks. FreeType is slow, so each glyph is drawn once and lines are put together from those."""

import unicodedata
from enum import Enum
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.ui.picture.colours import Colour

# Text shrinks through few sizes, so that few glyphs are kept.
SIZES = (28, 24, 21, 18, 16, 14, 12, 10)
_CAP_HEIGHT = 0.66
_NO_GLYPH = "\uffff"


class Face(Enum):
    SANS = ("font_source_sans_pro", "SourceSansPro-Bold.ttf")
    SERIF = ("font_source_serif_pro", "SourceSerifPro-Bold.ttf")


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int  # from the baseline
    advance: float


@lru_cache(maxsize=16)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    package, name = face.value
    # Not `truetype`, which would look among the host's fonts if the file were missing.
    return ImageFont.FreeTypeFont(str(files(package) / "files" / name), size, layout_engine=ImageFont.Layout.BASIC)


def _render(character: str, size: int, face: Face) -> _Glyph:
    font = _font(face, size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
    return _Glyph(mask, left, top, font.getlength(character))


@lru_cache(maxsize=1536)
def _glyph(character: str, size: int, serif: bool) -> _Glyph:
    return _render(character, size, Face.SERIF if serif else Face.SANS)


@lru_cache(maxsize=2048)
def can_draw(character: str, serif: bool = False) -> bool:
    if character == " ":
        return True
    if unicodedata.category(character)[0] in "CMZ":
        return False
    font = _font(Face.SERIF if serif else Face.SANS, SIZES[1])
    shape = bytes(font.getmask(character))
    return any(shape) and shape != _missing(serif)


@lru_cache(maxsize=2)
def _missing(serif: bool) -> bytes:
    return bytes(_font(Face.SERIF if serif else Face.SANS, SIZES[1]).getmask(_NO_GLYPH))


def measure(text: str, size: int, serif: bool = False, tracking: int = 0) -> int:
    return round(sum(_glyph(character, size, serif).advance + tracking for character in text))


def line(text: str, size: int, serif: bool = False, tracking: int = 0) -> Image.Image:
    """A line of text, with its capitals midway between top and bottom."""
    height = 2 * round(size * 0.66)
    mask = Image.new("L", (measure(text, size, serif, tracking) + 2, height))
    baseline, x = round((height + size * _CAP_HEIGHT) / 2), 1.0
    for character in text:
        glyph = _glyph(character, size, serif)
        mask.paste(255, (round(x) + glyph.left, baseline + glyph.top), glyph.mask)
        x += glyph.advance + tracking
    return mask


def squeezed(mask: Image.Image, width: int) -> Image.Image:
    return mask if mask.width <= width else mask.resize((max(1, width), mask.height), Image.Resampling.BICUBIC)


def _size_for(text: str, size: int, width: int, least: int) -> int:
    natural = measure(text, size) + 2
    fitting = (smaller for smaller in SIZES if least <= smaller <= size and natural * smaller <= width * size * 1.06)
    return size if natural <= width else next(fitting, min(least, size))


@lru_cache(maxsize=256)
def whole(text: str, size: int, width: int = 400) -> Image.Image:
    """Text that must not be cut, such as a number: it shrinks to fit."""
    return squeezed(line(text, _size_for(text, size, width, SIZES[-1])), width)


@lru_cache(maxsize=256)
def shortened(text: str, size: int, width: int) -> Image.Image:
    """Text that may be cut, such as a name: it shrinks a little, and then ends in an ellipsis."""
    size = _size_for(text, size, width, size - 3)
    if measure(text, size) > width * 1.06:
        room = width - measure("…", size)
        while text and measure(text, size) > room:
            text = text[:-1].rstrip()
        text += "…"
    return squeezed(line(text, size), width)


def lettered(text: str, size: int, serif: bool = False) -> Image.Image:
    """Large text for artwork, cropped to its ink at the sides. Its glyphs are not kept."""
    glyph = _render(text, size, Face.SERIF if serif else Face.SANS)
    mask = Image.new("L", (glyph.mask.width, round(size * 1.2)))
    mask.paste(glyph.mask, (0, round((mask.height + size * _CAP_HEIGHT) / 2) + glyph.top))
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
    return mask.crop((left, 0, right, mask.height))


def write(canvas: Image.Image, mask: Image.Image, x: float, y: float, colour: Colour, align: float = 0.5) -> None:
    """Paints text about a point. `align` is 0 to start there, and 1 to end there."""
    corner = round(x - mask.width * align), round(y - mask.height / 2)
    canvas.paste(Image.new("RGB", mask.size, colour), corner, mask)  # thrice as fast as pasting the colour itself
