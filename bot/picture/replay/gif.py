"""An animated GIF, written a frame at a time: Pillow's own writer would hold every frame in memory."""

from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops

_CLEAR = 255  # the index that leaves a pixel as it was
_KEEP_FRAME = 1
_BACKDROP_COLOURS = 80
_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)
_UNCHANGED = bytes([255] + [0] * 255)


def palette_for(backdrop: Image.Image, samples: Sequence[Image.Image]) -> Image.Image:
    """The backdrop's gradients get colours by their area, and everything else by its variety."""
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
    """With a faint fixed pattern, which hides banding and, unlike error diffusion, cannot crawl."""
    rows = (bytes(level // 3 for level in _BAYER[row * 4 : row * 4 + 4]) * (backdrop.width // 4) for row in range(4))
    pattern = Image.frombytes("L", backdrop.size, b"".join(rows) * (backdrop.height // 4))
    return ImageChops.add(backdrop, pattern.convert("RGB"), offset=-2)


class Gif:
    """Loops for ever. Each frame stores only the pixels that differ from the one before."""

    def __init__(self, palette: Image.Image) -> None:
        self._palette = palette
        self._shown: Image.Image | None = None
        self._data = bytearray()

    def __len__(self) -> int:
        return len(self._data)

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        if self._shown is None:
            box = (0, 0, *frame.size)
            part = self._indexed(frame)
            part.putpalette(bytes(self._palette.getpalette() or ()).ljust(768, b"\0"))
            self._data += b"".join(GifImagePlugin.getheader(part, info={"loop": 0, "optimize": False})[0])
        else:
            difference = ImageChops.difference(frame, self._shown)
            box = difference.getbbox() or (0, 0, 1, 1)
            red, green, blue = difference.crop(box).split()
            part = self._indexed(frame.crop(box))
            part.paste(_CLEAR, (0, 0), ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_UNCHANGED, "1"))
        chunks = GifImagePlugin.getdata(part, box[:2], duration=milliseconds, disposal=_KEEP_FRAME, transparency=_CLEAR)
        self._data += b"".join(chunks)
        chunks.clear()  # the list belongs to a class, and would last until the collector ran
        self._shown = frame

    def finish(self) -> bytes:
        return bytes(self._data) + b";"

    def _indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._palette, dither=Image.Dither.NONE)
