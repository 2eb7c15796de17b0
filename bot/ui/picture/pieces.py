"""The things that lie on the table.

Each has a place, `x` and `y`, and a `box` that holds all of its pixels. It draws itself about any point that it is
given, because a canvas may be only a part of the table.
"""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from bot.game.cards import Card
from bot.ui.picture.cards import CardSize, card_sprite, veil
from bot.ui.picture.colours import BLACK, GOLD, PAPER, WHITE
from bot.ui.picture.equipment import SHOE_SIZE, shoe_sprite
from bot.ui.picture.labels import PLAIN, Look, pill, write_marked
from bot.ui.picture.lettering import shortened, write
from bot.ui.picture.panels import GLOW_REACH, glow, panel
from bot.ui.picture.sprite import Box, lay
from bot.ui.picture.stacks import betting_spot, stack_sprite

WAITING = PLAIN._replace(text=GOLD)
PLAYING = Look(GOLD, PAPER, BLACK)


class ShoePiece(NamedTuple):
    x: int
    y: int
    level: int

    @property
    def box(self) -> Box:
        return _about(self, *SHOE_SIZE)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, shoe_sprite(self.level), x, y)


class LaidCard(NamedTuple):
    x: int
    y: int
    card: Card | None
    size: CardSize
    four_colour: bool
    dim: bool
    seat: int | None  # None is the dealer
    hand: int

    @property
    def box(self) -> Box:
        margin = 4 + self.size.width // 8  # for the tilt and the shadow
        return _about(self, self.size.width + margin, self.size.height + margin)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, card_sprite(self.card, self.size, self.four_colour), x, y)
        if self.dim:
            lay(canvas, veil(self.card, self.size), x, y)


class Glow(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def box(self) -> Box:
        return _about(self, self.width + 2 * GLOW_REACH, self.height + 2 * GLOW_REACH)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, glow(self.width, self.height), x, y)


class BettingCircle(NamedTuple):
    """The ring on the felt where a bet goes."""

    x: int
    y: int
    width: int
    vacant: bool
    seat: int

    @property
    def box(self) -> Box:
        return _about(self, self.width, self.width)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, betting_spot(self.width, self.vacant), x, y)


class Stack(NamedTuple):
    x: int
    y: int
    amount: int
    width: int
    seat: int

    @property
    def box(self) -> Box:
        left, top, right, bottom = stack_sprite(self.amount, self.width)[0].box
        return self.x + left, self.y + top, self.x + right, self.y + bottom

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, stack_sprite(self.amount, self.width), x, y)


class Badge(NamedTuple):
    """A hand's total, or a tag."""

    x: int
    y: int
    text: str
    size: int
    look: Look
    room: int
    seat: int | None
    hand: int | None  # None for a tag

    @property
    def box(self) -> Box:
        return _about(self, *pill(self.text, self.size, self.look, self.room)[1:])

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, pill(self.text, self.size, self.look, self.room).sprite, x, y)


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

    @property
    def box(self) -> Box:
        return _about(self, self.width, self.height)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, panel(self.width, self.height, 10, self.look.fill, self.look.edge, 2), x, y)
        size, apart = 22 if self.height > 46 else 19, round(self.height * 0.21) if self.amount else 0
        x, room = x + self.indent // 2, self.width - self.indent - 12
        write(canvas, shortened(self.name, size, BLACK if self.look == PLAYING else WHITE, room), x, y - apart)
        write_marked(canvas, self.amount, size, self.look, room, x, y + apart)


Piece = ShoePiece | LaidCard | Glow | BettingCircle | Stack | Badge | Plate


def lay_pieces(canvas: Image.Image, pieces: Iterable[Piece], left: int = 0, top: int = 0) -> None:
    """`left` and `top` say where on the table the canvas starts."""
    for piece in pieces:
        piece.draw(canvas, piece.x - left, piece.y - top)


def _about(piece: Piece, width: int, height: int) -> Box:
    across, down = (width + 1) // 2, (height + 1) // 2
    return piece.x - across, piece.y - down, piece.x + across, piece.y + down
