"""Text on a pill or a plate. A result is told by a mark as well as by colour."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.game.payouts import Outcome
from bot.picture.drawing.colours import BLACK, BRASS, GOLD, LOST, NIGHT, SLATE, WHITE, WON, Colour
from bot.picture.drawing.lettering import Text, measure, whole
from bot.picture.drawing.marks import Mark, mark_sprite
from bot.picture.drawing.panels import panel
from bot.picture.drawing.sprite import Sprite, lay, shifted

ANY_WIDTH = 400  # more room than any pill needs


class LabelStyle(NamedTuple):
    fill: Colour
    edge: Colour
    text: Colour
    mark: Mark | None = None


PLAIN = LabelStyle(NIGHT, BRASS, WHITE)
ACTIVE = LabelStyle(GOLD, BLACK, BLACK, Mark.PLAY)
WINNING = LabelStyle((8, 98, 46), WON, WHITE, Mark.UP)
LOSING = LabelStyle((140, 24, 34), LOST, WHITE, Mark.DOWN)
LEVEL = LabelStyle(SLATE, (190, 200, 206), WHITE, Mark.LEVEL)
BY_SIGN = {1: WINNING, -1: LOSING, 0: LEVEL}
BY_OUTCOME = {
    None: PLAIN,
    Outcome.BLACKJACK: LabelStyle(NIGHT, GOLD, GOLD, Mark.STAR),
    Outcome.EVEN_MONEY: WINNING,
    Outcome.CHARLIE: WINNING._replace(mark=Mark.STAR),
    Outcome.WIN: WINNING,
    Outcome.PUSH: LEVEL,
    Outcome.LOSE: LOSING,
    Outcome.BUST: LOSING._replace(mark=Mark.CROSS),
    Outcome.SURRENDER: LEVEL._replace(mark=Mark.FLAG),
}


class Pill(NamedTuple):
    sprite: Sprite
    width: int
    height: int


def pill_height(size: int) -> int:
    return 2 * round(size * 0.58)


def pill(text: str, size: int, style: LabelStyle, room: int) -> Pill:
    """Make a label with round ends about its centre, no wider than `room`."""
    natural = _pill(text, size, style, ANY_WIDTH)
    return natural if natural.width <= room else _pill(text, size, style, room)


@lru_cache(maxsize=256)
def _pill(text: str, size: int, style: LabelStyle, room: int) -> Pill:
    radius, padding = pill_height(size) // 2, size // 2
    marked = _marked(text, size, style, room - padding)
    width = max(2 * radius + 2, marked.width + padding)
    plate = panel(width, 2 * radius, radius, style.fill, style.edge)
    return Pill((*plate, *shifted(marked.sprite, -(marked.width // 2))), width, 2 * radius)


def write_marked(canvas: Image.Image, text: str, size: int, style: LabelStyle, room: int, x: int, y: int) -> None:
    marked = _marked(text, size, style, room)
    lay(canvas, marked.sprite, x - marked.width // 2, y)


def marked_width(text: str, size: int, style: LabelStyle) -> int:
    return _mark_width(size, style) + measure(text, size)


def _mark_width(size: int, style: LabelStyle) -> int:
    return round(size * 0.78) if style.mark else 0


@lru_cache(maxsize=64)
def _marked(text: str, size: int, style: LabelStyle, room: int) -> Text:
    """Set the text with its style's mark before it."""
    mark = _mark_width(size, style)
    line = whole(text, size, style.text, room - mark)
    if not style.mark:
        return line
    return Text(
        (*mark_sprite(style.mark, round(size * 0.6), style.text), *shifted(line.sprite, mark)), mark + line.width
    )
