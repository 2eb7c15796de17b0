"""A finished picture as the bytes of a file.

A JPEG can be put together from strips that were encoded at different times. It may restart its coding at fixed
intervals, and what lies between two restarts depends on nothing else. So strips of one width and quality can be joined,
and the result is exactly that of encoding the picture whole.
"""

import re
import struct
from collections.abc import Sequence
from functools import cache
from io import BytesIO

from PIL import Image

STRIP_HEIGHT = 80
_BLOCK = 16  # pixels, with colour at half resolution
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_FIRST_RESTART, _RESTART_MARKERS = 0xD0, 8
_START_OF_SCAN, _END_OF_IMAGE = 0xFFDA, b"\xff\xd9"


def jpeg(image: Image.Image, quality: int, subsampling: str = "4:2:0") -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling=subsampling)
    return file.getvalue()


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def jpeg_strips(image: Image.Image, quality: int) -> list[bytes]:
    """Encode the image as strips of `STRIP_HEIGHT`, from the top."""
    return _RESTART.split(_header_and_scan(image, quality)[1])


def join_strips(strips: Sequence[bytes], width: int, quality: int) -> bytes:
    parts = [_header(width, len(strips) * STRIP_HEIGHT, quality)]
    for number, strip in enumerate(strips):
        parts += strip, bytes((0xFF, _FIRST_RESTART + number % _RESTART_MARKERS))
    return b"".join([*parts[:-1], _END_OF_IMAGE])


@cache
def _header(width: int, height: int, quality: int) -> bytes:
    return _header_and_scan(Image.new("RGB", (width, height)), quality)[0]


def _header_and_scan(image: Image.Image, quality: int) -> tuple[bytes, bytes]:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling="4:2:0", restart_marker_rows=STRIP_HEIGHT // _BLOCK)
    whole, end, marker = file.getvalue(), 2, 0
    while marker != _START_OF_SCAN:
        marker, length = struct.unpack_from(">HH", whole, end)
        end += 2 + length
    return whole[:end], whole[end : -len(_END_OF_IMAGE)]
