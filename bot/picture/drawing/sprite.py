"""Art that is ready to paste: the one place where a frame's pixels are written.

Blending premultiplied pixels is twice as fast as blending plain ones, and copying is several times faster again.
So a sprite is a few layers, of which only the soft ones are blended.
"""

from typing import NamedTuple

from PIL import Image

from bot.picture.drawing.colours import Colour

Box = tuple[int, int, int, int]


class Layer(NamedTuple):
    source: Image.Image | Colour
    box: Box  # about the sprite's origin
    mask: Image.Image | None = None


Sprite = tuple[Layer, ...]


def soft(image: Image.Image, left: int, top: int) -> Layer:
    """Make a layer that is blended by its alpha."""
    image = image if image.mode == "RGBa" else image.convert("RGBa")
    return Layer(image, (left, top, left + image.width, top + image.height), image)


def tinted(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image.convert("RGBa")


def lay(canvas: Image.Image, sprite: Sprite, x: int, y: int) -> None:
    """Paste a sprite with its origin at a point."""
    for source, (left, top, right, bottom), mask in sprite:
        canvas.paste(source, (x + left, y + top, x + right, y + bottom), mask)


def shifted(sprite: Sprite, across: int) -> Sprite:
    return tuple(
        Layer(source, (left + across, top, right + across, bottom), mask)
        for source, (left, top, right, bottom), mask in sprite
    )


def bounds(sprite: Sprite) -> Box:
    lefts, tops, rights, bottoms = zip(*(layer.box for layer in sprite), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def flattened(sprite: Sprite) -> Layer:
    """Merge a sprite into one layer, which is quicker to paste if it is small."""
    left, top, right, bottom = bounds(sprite)
    image = Image.new("RGBa", (right - left, bottom - top))
    lay(image, sprite, -left, -top)
    return soft(image, left, top)
