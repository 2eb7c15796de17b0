"""Text on a badge or a plate. A result is told by a mark as well as by colour."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.game.payouts import Outcome
from bot.picture.drawing.colours import BLACK, BRASS, GOLD, LOST, NIGHT, SLATE, WHITE, WON, Colour
from bot.picture.drawing.lettering import Text, measure, whole
from bot.picture.drawing.marks import Mark, mark_sprite
from bot.picture.drawing.panels import panel
from bot.picture.drawing.sprite import Sprite, lay, shifted


class Look(NamedTuple):
    fill: Colour
    edge: Colour
    text: Colour
    mark: Mark | None = None


PLAIN = Look(NIGHT, BRASS, WHITE)
ACTIVE = Look(GOLD, BLACK, BLACK, Mark.PLAY)
WINNING = Look((8, 98, 46), WON, WHITE, Mark.UP)
LOSING = Look((140, 24, 34), LOST, WHITE, Mark.DOWN)
LEVEL = Look(SLATE, (190, 200, 206), WHITE, Mark.LEVEL)
BY_SIGN = {1: WINNING, -1: LOSING, 0: LEVEL}
BY_OUTCOME = {
    None: PLAIN,
    Outcome.BLACKJACK: Look(NIGHT, GOLD, GOLD, Mark.STAR),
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


def pill(text: str, size: int, look: Look, room: int) -> Pill:
    """A badge about its centre, no wider than `room`."""
    natural = _pill(text, size, look, 400)
    return natural if natural.width <= room else _pill(text, size, look, room)


@lru_cache(maxsize=256)
def _pill(text: str, size: int, look: Look, room: int) -> Pill:
    radius, padding = pill_height(size) // 2, size // 2
    marked = _marked(text, size, look, room - padding)
    width = max(2 * radius + 2, marked.width + padding)
    plate = panel(width, 2 * radius, radius, look.fill, look.edge)
    return Pill((*plate, *shifted(marked.sprite, -(marked.width // 2))), width, 2 * radius)


def write_marked(canvas: Image.Image, text: str, size: int, look: Look, room: int, x: int, y: int) -> None:
    marked = _marked(text, size, look, room)
    lay(canvas, marked.sprite, x - marked.width // 2, y)


def marked_width(text: str, size: int, look: Look) -> int:
    return _mark_width(size, look) + measure(text, size)


def _mark_width(size: int, look: Look) -> int:
    return round(size * 0.78) if look.mark else 0


@lru_cache(maxsize=64)
def _marked(text: str, size: int, look: Look, room: int) -> Text:
    """The text, with its look's mark before it."""
    mark = _mark_width(size, look)
    line = whole(text, size, look.text, room - mark)
    if not look.mark:
        return line
    return Text((*mark_sprite(look.mark, round(size * 0.6), look.text), *shifted(line.sprite, mark)), mark + line.width)
