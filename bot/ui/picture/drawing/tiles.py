"""A JPEG put together from parts that were encoded at different times.

Encoding is most of a frame's cost, and most of a frame is as it was in the one before. A JPEG may restart its coding
at fixed intervals, and what lies between two restarts, here called a tile, depends on nothing else. So tiles of the
same quality can be exchanged between files, and the picture is exactly that of encoding it whole.
"""

import re
import struct
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from itertools import cycle, islice
from typing import NamedTuple

from PIL import Image

from bot.ui.picture.art.felt import HEIGHT, WIDTH
from bot.ui.picture.drawing.sprite import Box

_BLOCK = 16  # pixels, with colour at half resolution
_TILE_WIDTH = 4 * _BLOCK
_COLUMNS, _ROWS = WIDTH // _TILE_WIDTH, HEIGHT // _BLOCK
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_START_OF_SCAN, _END_OF_IMAGE = 0xFFDA, b"\xff\xd9"
_ENDINGS = [*islice(cycle(bytes((0xFF, 0xD0 + turn)) for turn in range(8)), _COLUMNS * _ROWS - 1), _END_OF_IMAGE]


class Tiles(NamedTuple):
    """A JPEG of the whole picture or a part of it."""

    header: bytes
    tiles: list[bytes]  # row by row

    def patched(self, box: Box, patch: "Tiles") -> "Tiles":
        left, top, right, bottom = box
        tiles, across = self.tiles.copy(), (right - left) // _TILE_WIDTH
        for row in range((bottom - top) // _BLOCK):
            start = (top // _BLOCK + row) * _COLUMNS + left // _TILE_WIDTH
            tiles[start : start + across] = patch.tiles[row * across : (row + 1) * across]
        return Tiles(self.header, tiles)

    def sharing(self, other: "Tiles") -> "Tiles":
        """The same, with no copy of any tile that the other has too."""
        pairs = zip(self.tiles, other.tiles, strict=True)
        return Tiles(self.header, [theirs if ours == theirs else ours for ours, theirs in pairs])

    def joined(self) -> bytes:
        parts = [self.header, *self.tiles, *_ENDINGS]
        parts[1::2], parts[2::2] = self.tiles, _ENDINGS
        return b"".join(parts)


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def areas(boxes: Iterable[Box]) -> list[Box]:
    """Boxes of whole tiles that hold all of these, and share no tile."""
    apart: list[Box] = []
    for box in sorted(set(map(_in_whole_tiles, boxes))):
        while touched := next((area for area in apart if overlap(area, box)), None):
            apart.remove(touched)
            box = _around(box, touched)
        if box[0] < box[2] and box[1] < box[3]:
            apart.append(box)
    return apart


def _around(one: Box, other: Box) -> Box:
    return min(one[0], other[0]), min(one[1], other[1]), max(one[2], other[2]), max(one[3], other[3])


@lru_cache(maxsize=512)
def _in_whole_tiles(box: Box) -> Box:
    left, top, right, bottom = box
    return (
        max(0, left // _TILE_WIDTH * _TILE_WIDTH),
        max(0, top // _BLOCK * _BLOCK),
        min(WIDTH, right + -right % _TILE_WIDTH),
        min(HEIGHT, bottom + -bottom % _BLOCK),
    )


def encode(image: Image.Image, quality: int) -> Tiles:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling="4:2:0", restart_marker_blocks=_TILE_WIDTH // _BLOCK)
    whole = file.getvalue()
    start = _header_length(whole)
    return Tiles(whole[:start], _RESTART.split(whole[start : -len(_END_OF_IMAGE)]))


def _header_length(file: bytes) -> int:
    end, marker = 2, 0
    while marker != _START_OF_SCAN:
        marker, length = struct.unpack_from(">HH", file, end)
        end += 2 + length
    return end
