"""A JPEG put together from parts that were encoded at different times.

Encoding is most of a frame's cost, and most of a frame is the same as ever. A JPEG may restart its coding at fixed
intervals, and what lies between two restarts, here called a tile, depends on nothing else. So tiles of the same
quality can be exchanged between files, and the picture is exactly that of encoding it whole.
"""

import re
import struct
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import cycle, islice
from typing import NamedTuple

from PIL import Image

from bot.ui.picture.felt import HEIGHT, WIDTH
from bot.ui.picture.sprite import Box

_BLOCK = 16  # pixels, with colour at half resolution
_TILE_WIDTH = 4 * _BLOCK
_COLUMNS, _ROWS = WIDTH // _TILE_WIDTH, HEIGHT // _BLOCK
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_START_OF_SCAN, _END_OF_IMAGE = 0xFFDA, b"\xff\xd9"
_ENDINGS = [*islice(cycle(bytes((0xFF, 0xD0 + turn)) for turn in range(8)), _COLUMNS * _ROWS - 1), _END_OF_IMAGE]


class Patch(NamedTuple):
    box: Box
    tiles: list[bytes]  # row by row


def covering(boxes: Iterable[Box]) -> Box:
    """The least box of whole tiles that holds whatever of the boxes is on the picture."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (
        max(0, min(lefts) // _TILE_WIDTH * _TILE_WIDTH),
        max(0, min(tops) // _BLOCK * _BLOCK),
        min(WIDTH, max(rights) + -max(rights) % _TILE_WIDTH),
        min(HEIGHT, max(bottoms) + -max(bottoms) % _BLOCK),
    )


def encode(image: Image.Image, box: Box, quality: int) -> Patch:
    file = _jpeg(image, quality)
    return Patch(box, _RESTART.split(file[_header_length(file) : -len(_END_OF_IMAGE)]))


def assemble(patches: Iterable[Patch], quality: int) -> bytes:
    """Later patches lie over earlier ones."""
    tiles = [b""] * (_COLUMNS * _ROWS)
    for (left, top, right, bottom), patch in patches:
        across = (right - left) // _TILE_WIDTH
        for row in range((bottom - top) // _BLOCK):
            start = (top // _BLOCK + row) * _COLUMNS + left // _TILE_WIDTH
            tiles[start : start + across] = patch[row * across : (row + 1) * across]
    parts = [_header(quality), *tiles, *_ENDINGS]
    parts[1::2], parts[2::2] = tiles, _ENDINGS
    return b"".join(parts)


def _jpeg(image: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling="4:2:0", restart_marker_blocks=_TILE_WIDTH // _BLOCK)
    return file.getvalue()


@cache
def _header(quality: int) -> bytes:
    file = _jpeg(Image.new("RGB", (WIDTH, HEIGHT)), quality)
    return file[: _header_length(file)]


def _header_length(file: bytes) -> int:
    end, marker = 2, 0
    while marker != _START_OF_SCAN:
        marker, length = struct.unpack_from(">HH", file, end)
        end += 2 + length
    return end
