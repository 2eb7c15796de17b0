"""The king, queen and jack."""

from PIL import Image

from bot.ui.picture.colours import Colour
from bot.ui.picture.lettering import lettered
from bot.ui.picture.pen import Pen


def figure(rank: str, ink: Colour, scale: float) -> Image.Image:
    pen = Pen("RGBA", (64, 60), scale)
    pen.stamp(lettered(rank, round(40 * scale), True), 32, 30, (*ink, 255))
    return pen.image
