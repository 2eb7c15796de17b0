"""Text. FreeType is slow, so each glyph is drawn once and lines are put together from those."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro
from PIL import Image, ImageDraw, ImageFont

from bot.picture.drawing.colours import Colour
from bot.picture.drawing.sprite import Layer, Sprite, lay, tinted

# Text shrinks through few sizes, so that few glyphs are kept.
SIZES = (30, 26, 22, 19, 16, 14, 12)

_CAP_HEIGHT = 0.66
_SQUEEZE = 1.04  # letters may close up by this much before they shrink
_NO_GLYPH = "\uffff"
_SANS = font_source_sans_pro.font_files_ttf["SourceSansProBold"]
_SERIF = font_source_serif_pro.font_files_ttf["SourceSerifProBold"]


class Text(NamedTuple):
    """A line whose origin is at its start, halfway up its capitals."""

    sprite: Sprite
    width: int


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int  # from halfway up a capital
    advance: float


@lru_cache(maxsize=1024)
def can_draw(character: str, serif: bool = False) -> bool:
    if character == " ":
        return True
    if unicodedata.category(character)[0] in "CMZ":
        return False
    shape = _shape(character, serif)
    return any(shape) and shape != _missing(serif)


def measure(text: str, size: int) -> int:
    return round(sum(_glyph(character, size, False).advance for character in text))


def largest_size(sizes: Sequence[int], room: int, *lines: str) -> int:
    """Return the first size at which every line fits, or else the last."""
    return next((size for size in sizes[:-1] if all(measure(line, size) <= room for line in lines)), sizes[-1])


@lru_cache(maxsize=256)
def whole(text: str, size: int, colour: Colour, width: int = 400) -> Text:
    """Set text that must not be cut, such as a number: it shrinks to fit."""
    natural = _set(text, size, colour)
    return natural if natural.width <= width else _squeezed_in(text, _size_for(natural, size, width, 0), colour, width)


@lru_cache(maxsize=128)
def shortened(text: str, size: int, colour: Colour, width: int) -> Text:
    """Set text that may be cut, such as a name: it shrinks a little if it then fits, or else ends in an ellipsis."""
    natural = _set(text, size, colour)
    if natural.width <= width:
        return natural
    smaller = _size_for(natural, size, width, size - 4)
    if natural.width * smaller <= width * size * _SQUEEZE:
        return _squeezed_in(text, smaller, colour, width)
    room, kept = width - measure("…", size), 0
    while (room := room - measure(text[kept], size)) >= 0 and kept < len(text) - 1:
        kept += 1
    return _squeezed_in(text[:kept].rstrip() + "…", size, colour, width)


def write(canvas: Image.Image, text: Text, x: float, y: float, align: float = 0.5) -> None:
    """Write text at a point. `align` is 0 to start there, and 1 to end there."""
    lay(canvas, text.sprite, round(x - text.width * align), round(y))


def line_mask(text: str, size: int, serif: bool = False, tracking: int = 0) -> Image.Image:
    """Draw a line that can be bent or squeezed, with its capitals midway between top and bottom."""
    glyphs = [_glyph(character, size, serif) for character in text]
    mask = Image.new("L", (round(sum(glyph.advance + tracking for glyph in glyphs)) + 2, 2 * round(size * _CAP_HEIGHT)))
    x = 1.0
    for glyph in glyphs:
        mask.paste(255, (round(x) + glyph.left, mask.height // 2 + glyph.top), glyph.mask)
        x += glyph.advance + tracking
    return mask


@lru_cache(maxsize=32)
def rank_mask(text: str, size: int, width: int) -> Image.Image:
    """Draw a card's rank, cropped to its ink at the sides."""
    shrink = round(size * 0.12) if text == "Q" else 0  # or its tail would touch the suit below
    glyph = _render(text, size - shrink, False)
    mask = Image.new("L", (glyph.mask.width, round(size * 1.2)))
    mask.paste(glyph.mask, (0, mask.height // 2 + glyph.top - shrink // 3))
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
    return squeezed(mask.crop((left, 0, right, mask.height)), width)


def squeezed(mask: Image.Image, width: int) -> Image.Image:
    return mask if mask.width <= width else mask.resize((width, mask.height), Image.Resampling.BICUBIC)


def _size_for(natural: Text, size: int, width: int, least: int) -> int:
    allowed = [each for each in SIZES if least <= each <= size] or [size]
    return next((each for each in allowed if natural.width * each <= width * size * _SQUEEZE), allowed[-1])


def _squeezed_in(text: str, size: int, colour: Colour, width: int) -> Text:
    return _set(text, size, colour, pitch=min(1, max(0, width) / max(1, measure(text, size))))


def _set(text: str, size: int, colour: Colour, pitch: float = 1) -> Text:
    layers, x = [], 0.0
    for character in text:
        image, left, top, across, down, advance = _inked(character, size, colour)
        if character != " ":
            start = round(x) + left
            layers.append(Layer(image, (start, top, start + across, top + down), image))
        x += advance * pitch
    return Text(tuple(layers), round(x))


@lru_cache(maxsize=768)
def _inked(character: str, size: int, colour: Colour) -> tuple[Image.Image, int, int, int, int, float]:
    mask, left, top, advance = _glyph(character, size, False)
    return tinted(mask, colour), left, top, mask.width, mask.height, advance


@lru_cache(maxsize=1280)
def _glyph(character: str, size: int, serif: bool) -> _Glyph:
    return _render(character, size, serif)


def _render(text: str, size: int, serif: bool) -> _Glyph:
    font = _font(size, serif)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
    return _Glyph(mask, left, top + round(size * _CAP_HEIGHT / 2), font.getlength(text))


def _font(size: int, serif: bool) -> ImageFont.FreeTypeFont:
    """Open the font afresh for each new glyph: that is rare, and an open font holds a megabyte."""
    # Not `truetype`, which would look among the host's fonts if the file were missing.
    return ImageFont.FreeTypeFont(_SERIF if serif else _SANS, size, layout_engine=ImageFont.Layout.BASIC)


def _shape(character: str, serif: bool) -> bytes:
    return _glyph(character, SIZES[2], serif).mask.tobytes()


@cache
def _missing(serif: bool) -> bytes:
    return _shape(_NO_GLYPH, serif)
