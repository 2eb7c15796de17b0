"""A casino's last 30 days: the chips in circulation as a line, and each day's players as bars."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from bot.picture.art import emblems
from bot.picture.art.emblems import Emblem, emblem_mask
from bot.picture.bankroll import bankroll_plot
from bot.picture.drawing import legible
from bot.picture.drawing.colours import CREAM, FELT_DARK, GOLD, NIGHT, Colour, mix
from bot.picture.drawing.files import jpeg
from bot.picture.drawing.lettering import whole, write
from bot.picture.scene import Caption

_WIDTH, _MARGIN, _HEADING, _LINE, _BARS, _DATES, _ICON = 640, 16, 52, 200, 110, 46, 30
_INNER = _WIDTH - 2 * _MARGIN
_GROUND, _SKY = mix(FELT_DARK, NIGHT, 0.6), (120, 200, 255)


class ChartScene(NamedTuple):
    circulation: Sequence[int]  # hundredths of a chip, oldest first
    circulation_caption: Caption
    turnouts: Sequence[int]
    turnouts_caption: Caption
    first_day: Caption
    last_day: Caption


def draw_chart(scene: ChartScene, amount: Callable[[int], str], count: Callable[[int], str]) -> bytes:
    """Draw a JPEG. `amount` writes chips, and `count` a number of players."""
    canvas = Image.new("RGB", (_WIDTH, 2 * _HEADING + _LINE + _BARS + _DATES), _GROUND)
    _draw_heading(canvas, 0, emblems.chip, scene.circulation_caption, GOLD)
    plot = bankroll_plot(scene.circulation, amount, (_INNER, _LINE), _GROUND)
    canvas.paste(plot.image, (_MARGIN, _HEADING))
    left, right, top = _MARGIN + plot.left, _MARGIN + plot.right, 2 * _HEADING + _LINE
    _draw_heading(canvas, top - _HEADING, emblems.ticked_calendar, scene.turnouts_caption, _SKY)
    most, bottom, pitch = max(1, *scene.turnouts), top + _BARS, (right - left) / len(scene.turnouts)
    for level, y in ((most, top + 12), (0, bottom)):
        canvas.paste(mix(_GROUND, CREAM, 0.16), (left, y, right, y + 1))
        write(canvas, whole(legible.label(count(level)), 26, CREAM, left - 16), left - 12, y, align=1)
    for day, players in enumerate(scene.turnouts):
        if players:
            x, height = round(left + day * pitch), max(2, round((_BARS - 12) * players / most))
            canvas.paste(_SKY, (x + 1, bottom - height, x + int(pitch) - 2, bottom))
    for caption, x, align in ((scene.first_day, left, 0), (scene.last_day, right, 1)):
        write(canvas, whole(legible.caption(caption), 26, CREAM, (right - left) // 2), x, bottom + 24, align=align)
    return jpeg(canvas, quality=86, subsampling="4:4:4")


def _draw_heading(canvas: Image.Image, top: int, emblem: Emblem, caption: Caption, colour: Colour) -> None:
    y, left = top + _HEADING // 2 + 2, _MARGIN + _ICON + 10
    canvas.paste(colour, (_MARGIN, y - _ICON // 2), emblem_mask(emblem, _ICON))
    write(canvas, whole(legible.caption(caption), 30, colour, _WIDTH - _MARGIN - left), left, y, align=0)
