"""The things that lie on the table. Each knows its place, by its centre, and how to draw itself."""

from typing import NamedTuple

from PIL import Image

from bot.game.cards import Card
from bot.game.payouts import Outcome
from bot.ui.picture.cards import CardSize, lay_card
from bot.ui.picture.colours import BLACK, BRASS, GOLD, LOST, NIGHT, PAPER, SLATE, WHITE, WON, Colour
from bot.ui.picture.lettering import shortened, whole, write
from bot.ui.picture.marks import Mark, mark_mask
from bot.ui.picture.panels import lay_glow, lay_panel
from bot.ui.picture.stacks import lay_stack


class Look(NamedTuple):
    fill: Colour
    edge: Colour
    text: Colour
    mark: Mark | None = None


PLAIN = Look(NIGHT, BRASS, WHITE)
ACTIVE = Look(GOLD, BLACK, BLACK, Mark.PLAY)
WINNING = Look((10, 104, 50), WON, WHITE, Mark.UP)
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


class LaidCard(NamedTuple):
    x: int
    y: int
    card: Card | None
    size: CardSize
    four_colour: bool
    dim: bool
    seat: int | None  # None is the dealer

    def draw(self, canvas: Image.Image) -> None:
        lay_card(canvas, self.card, self.size, self.x, self.y, self.four_colour, self.dim)


class Glow(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def draw(self, canvas: Image.Image) -> None:
        left, top = self.x - self.width // 2, self.y - self.height // 2
        lay_glow(canvas, (left, top, left + self.width, top + self.height))


class Stack(NamedTuple):
    x: int
    y: int
    amount: int
    width: int
    seat: int

    def draw(self, canvas: Image.Image) -> None:
        lay_stack(canvas, self.amount, self.width, self.x, self.y)


class Badge(NamedTuple):
    """A hand's total, or a tag."""

    x: int
    y: int
    text: str
    size: int
    look: Look
    room: int  # the most that it may take from side to side

    @property
    def height(self) -> int:
        return 2 * round(self.size * 0.6)

    @property
    def width(self) -> int:
        return max(self.height + 2, _marked_width(self.text, self.size, self.look, self._inner) + self._padding)

    @property
    def _padding(self) -> int:
        return self.size * 2 // 3

    @property
    def _inner(self) -> int:
        return self.room - self._padding

    def draw(self, canvas: Image.Image) -> None:
        width, radius = self.width, self.height // 2
        left = self.x - width // 2
        lay_panel(
            canvas, (left, self.y - radius, left + width, self.y + radius), radius, self.look.fill, self.look.edge
        )
        _write_marked(canvas, self.text, self.size, self.look, self._inner, self.x, self.y)


class Plate(NamedTuple):
    """A player's name, over their stake or their result."""

    x: int
    y: int
    width: int
    height: int
    name: str
    amount: str
    look: Look
    active: bool
    indent: int  # left clear for the chips

    def draw(self, canvas: Image.Image) -> None:
        left, top = self.x - self.width // 2, self.y - self.height // 2
        fill, edge = (GOLD, PAPER) if self.active else self.look[:2]
        lay_panel(canvas, (left, top, left + self.width, top + self.height), 10, fill, edge, 2)
        size = 24 if self.height > 50 else 21
        x, room = self.x + self.indent // 2, self.width - self.indent - 12
        name_y = top + self.height * 0.28 if self.amount else self.y
        write(canvas, shortened(self.name, size, room), x, name_y, BLACK if self.active else WHITE)
        look = self.look._replace(text=BLACK if self.active else WHITE if self.look.mark else GOLD)
        _write_marked(canvas, self.amount, size, look, room, x, top + self.height * 0.72)


Piece = LaidCard | Glow | Stack | Badge | Plate


def _mark_width(size: int, look: Look) -> int:
    return round(size * 0.75) if look.mark else 0


def _marked_width(text: str, size: int, look: Look, room: int) -> int:
    mark = _mark_width(size, look)
    return mark + whole(text, size, room - mark).width


def _write_marked(canvas: Image.Image, text: str, size: int, look: Look, room: int, x: float, y: float) -> None:
    mark = _mark_width(size, look)
    mask = whole(text, size, room - mark)
    left = x - (mark + mask.width) / 2
    if look.mark:
        write(canvas, mark_mask(look.mark, round(size * 0.62)), left, y, look.text, 0)
    write(canvas, mask, left + mark, y, look.text, 0)
