"""An animated GIF, put together a frame at a time.

Pillow's writer of animations holds every frame in memory, and cannot say how large the file is so far. So Pillow saves
each frame as a GIF of its own, and its compressed pixels go into the animation as the GIF89a specification lays out.
"""

import struct
from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageChops

_CLEAR = 255  # the index that leaves a pixel as it was
_BACKDROP_COLOURS = 80
_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)
_UNCHANGED = bytes([255] + [0] * 255)

# The blocks of a GIF, and the flags that are set in them.
_SCREEN = struct.Struct("<6sHHBxx")  # signature, width, height, flags
_CONTROL = struct.Struct("<3sBHBx")  # introducer, flags, hundredths of a second, the clear index
_DESCRIPTOR = struct.Struct("<cHHHHx")  # introducer, left, top, width, height
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_TRAILER = b";"
_PALETTE_BYTES = 3 * 256
_HAS_FULL_PALETTE = 0b1000_0111
_KEEPS_FRAME_AND_HAS_CLEAR = 0b0000_0101


def palette_for(backdrop: Image.Image, samples: Sequence[Image.Image]) -> Image.Image:
    """Choose the colours: the backdrop's gradients get them by area, and everything else by variety."""
    small = backdrop.resize((backdrop.width // 4, backdrop.height // 4), Image.Resampling.NEAREST)
    smooth = small.quantize(_BACKDROP_COLOURS, Image.Quantize.MEDIANCUT)
    sheet = Image.new("RGB", (backdrop.width, backdrop.height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * backdrop.height))
    varied = sheet.quantize(_CLEAR - _BACKDROP_COLOURS, Image.Quantize.FASTOCTREE)
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(smooth.getpalette() or ()), *(varied.getpalette() or ())][: 3 * _CLEAR])
    return palette


def dithered(backdrop: Image.Image) -> Image.Image:
    """Add a faint fixed pattern, which hides banding and, unlike error diffusion, cannot crawl."""
    rows = (bytes(level // 3 for level in _BAYER[row * 4 : row * 4 + 4]) * (backdrop.width // 4) for row in range(4))
    pattern = Image.frombytes("L", backdrop.size, b"".join(rows) * (backdrop.height // 4))
    return ImageChops.add(backdrop, pattern.convert("RGB"), offset=-2)


def _compressed(indexed: Image.Image) -> bytes:
    """Return the pixels of an image with a full palette, as a GIF holds them."""
    file = BytesIO()
    indexed.save(file, "GIF", optimize=False, interlace=False)
    return file.getvalue()[_SCREEN.size + _PALETTE_BYTES + _DESCRIPTOR.size : -len(_TRAILER)]


class Gif:
    """An animation that loops for ever. Each frame stores only the pixels that differ from the one before."""

    def __init__(self, palette: Image.Image) -> None:
        self._palette = palette
        self._colours = bytes(palette.getpalette() or ()).ljust(_PALETTE_BYTES, b"\0")
        self._shown: Image.Image | None = None
        self._data = bytearray()

    def __len__(self) -> int:
        return len(self._data)

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        if self._shown is None:
            box, part = (0, 0, *frame.size), self._indexed(frame)
            self._data += _SCREEN.pack(b"GIF89a", *frame.size, _HAS_FULL_PALETTE) + self._colours + _LOOP_FOR_EVER
        else:
            difference = ImageChops.difference(frame, self._shown)
            box = difference.getbbox() or (0, 0, 1, 1)
            red, green, blue = difference.crop(box).split()
            part = self._indexed(frame.crop(box))
            part.paste(_CLEAR, (0, 0), ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_UNCHANGED, "1"))
        self._data += _CONTROL.pack(b"!\xf9\x04", _KEEPS_FRAME_AND_HAS_CLEAR, milliseconds // 10, _CLEAR)
        self._data += _DESCRIPTOR.pack(b",", *box[:2], *part.size) + _compressed(part)
        self._shown = frame

    def finish(self) -> bytes:
        return bytes(self._data) + _TRAILER

    def _indexed(self, image: Image.Image) -> Image.Image:
        indexed = image.quantize(palette=self._palette, dither=Image.Dither.NONE)
        indexed.putpalette(self._colours)
        return indexed
