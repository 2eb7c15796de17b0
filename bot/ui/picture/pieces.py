"""The things that lie on the table. Each knows its place, by its centre, and how to draw itself."""

from typing import NamedTuple

from PIL import Image

from bot.game.cards import Card
from bot.ui.picture.cards import CardSize, card_sprite, veil
from bot.ui.picture.colours import BLACK, GOLD, PAPER, WHITE
from bot.ui.picture.labels import PLAIN, Look, Pill, write_marked
from bot.ui.picture.lettering import shortened, write
from bot.ui.picture.panels import glow, panel
from bot.ui.picture.sprite import lay
from bot.ui.picture.stacks import betting_spot, stack_sprite

WAITING = PLAIN._replace(text=GOLD)
PLAYING = Look(GOLD, PAPER, BLACK)


class LaidCard(NamedTuple):
    x: int
    y: int
    card: Card | None
    size: CardSize
    four_colour: bool
    dim: bool
    seat: int | None  # None is the dealer

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, card_sprite(self.card, self.size, self.four_colour), self.x, self.y)
        if self.dim:
            lay(canvas, veil(self.card, self.size), self.x, self.y)


class Glow(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, glow(self.width, self.height), self.x, self.y)


class Spot(NamedTuple):
    """The ring on the felt where a bet goes."""

    x: int
    y: int
    width: int
    vacant: bool

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, betting_spot(self.width, self.vacant), self.x, self.y)


class Stack(NamedTuple):
    x: int
    y: int
    amount: int
    width: int
    seat: int

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, stack_sprite(self.amount, self.width), self.x, self.y)


class Badge(NamedTuple):
    """A hand's total, or a tag."""

    x: int
    y: int
    pill: Pill
    seat: int | None

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, self.pill.sprite, self.x, self.y)


class Plate(NamedTuple):
    """A player's name, over their stake or their result."""

    x: int
    y: int
    width: int
    height: int
    name: str
    amount: str
    look: Look
    indent: int  # left clear for the chips
    seat: int

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, panel(self.width, self.height, 10, self.look.fill, self.look.edge, 2), self.x, self.y)
        size, apart = 22 if self.height > 46 else 19, round(self.height * 0.22) if self.amount else 0
        x, room = self.x + self.indent // 2, self.width - self.indent - 12
        name = shortened(self.name, size, BLACK if self.look == PLAYING else WHITE, room)
        write(canvas, name, x, self.y - apart - 1)
        write_marked(canvas, self.amount, size, self.look, room, x, self.y + apart)


Piece = LaidCard | Glow | Spot | Stack | Badge | Plate
