"""The things that lie on the table.

Each has a place, `x` and `y`, and a `box` that holds all of its pixels. It draws itself about any point that it is
given, because a canvas may be only a part of the table.
"""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from bot.game.cards import Card
from bot.store.chips.goods import CardBack, Nameplate, SeatBadge
from bot.ui.picture.art.cards import CardSize, card_sprite, veil
from bot.ui.picture.art.equipment import SHOE_SIZE, shoe_sprite
from bot.ui.picture.art.nameplates import name_colours, nameplate_sprite
from bot.ui.picture.art.seat_badges import badge_sprite
from bot.ui.picture.art.stacks import betting_spot, stack_sprite
from bot.ui.picture.drawing.colours import BLACK, GOLD, PAPER, WHITE, Colour
from bot.ui.picture.drawing.labels import PLAIN, Look, pill, write_marked
from bot.ui.picture.drawing.lettering import shortened, write
from bot.ui.picture.drawing.panels import GLOW_REACH, glow, panel
from bot.ui.picture.drawing.sprite import Box, lay

WAITING = PLAIN._replace(text=GOLD)
PLAYING = Look(GOLD, PAPER, BLACK)

_BADGE_RISE, _BADGE_OVERHANG = 10, 3  # beyond its plate's upper right corner


class ShoePiece(NamedTuple):
    x: int
    y: int
    level: int
    back: CardBack | None

    @property
    def box(self) -> Box:
        return _about(self, *SHOE_SIZE)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, shoe_sprite(self.level, self.back), x, y)


class LaidCard(NamedTuple):
    x: int
    y: int
    card: Card | None
    size: CardSize
    four_colour: bool
    dim: bool
    seat: int | None  # None is the dealer
    hand: int
    back: CardBack | None = None

    @property
    def box(self) -> Box:
        margin = 4 + self.size.width // 8  # for the tilt and the shadow
        return _about(self, self.size.width + margin, self.size.height + margin)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, card_sprite(self.card or self.back, self.size, self.four_colour), x, y)
        if self.dim:
            lay(canvas, veil(self.card, self.size), x, y)


class Glow(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: Colour

    @property
    def box(self) -> Box:
        return _about(self, self.width + 2 * GLOW_REACH, self.height + 2 * GLOW_REACH)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        lay(canvas, glow(self.width, self.height, self.colour), x, y)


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
    nameplate: Nameplate | None = None
    badge: SeatBadge | None = None

    @property
    def _badge_size(self) -> int:
        return 0 if not self.badge else 52 if self.width > 190 else 42 if self.width > 160 else 32

    @property
    def box(self) -> Box:
        left, top, right, bottom = _about(self, self.width, self.height)
        return (left, top - _BADGE_RISE, right + _BADGE_OVERHANG, bottom) if self.badge else (left, top, right, bottom)

    def draw(self, canvas: Image.Image, x: int, y: int) -> None:
        if self.nameplate:
            lay(canvas, nameplate_sprite(self.nameplate, self.width, self.height), x, y)
        else:
            lay(canvas, panel(self.width, self.height, 10, self.look.fill, self.look.edge, 2), x, y)
        size, apart = 22 if self.height > 46 else 19, round(self.height * 0.21) if self.amount else 0
        middle, room, pin = x + self.indent // 2, self.width - self.indent - 12, self._badge_size
        beside_name = max(0, pin - 10)
        # A small badge ends above the amount, which may need all of its room.
        beside_amount = beside_name if pin - _BADGE_RISE > self.height // 2 + 2 else 0
        self._write_name(canvas, size, room - beside_name, middle - beside_name // 2, y - apart)
        self._write_amount(canvas, size, room - beside_amount, middle - beside_amount // 2, y + apart)
        if self.badge:
            right, top = x + self.width // 2 + _BADGE_OVERHANG, y - self.height // 2 - _BADGE_RISE
            lay(canvas, badge_sprite(self.badge, pin), right - pin // 2, top + pin // 2)

    def _write_name(self, canvas: Image.Image, size: int, room: int, x: int, y: int) -> None:
        ink = BLACK if self.look == PLAYING else WHITE
        if self.nameplate:
            ink, shadow = name_colours(self.nameplate)
            write(canvas, shortened(self.name, size, shadow, room), x + 1, y + 1)
        write(canvas, shortened(self.name, size, ink, room), x, y)

    def _write_amount(self, canvas: Image.Image, size: int, room: int, x: int, y: int) -> None:
        """A nameplate keeps its own colours, so the turn or the result shows on a pill."""
        if not self.nameplate:
            write_marked(canvas, self.amount, size, self.look, room, x, y)
        elif self.amount:
            lay(canvas, pill(self.amount, size - 3, self.look, room + 4).sprite, x, y + 1)


Piece = ShoePiece | LaidCard | Glow | BettingCircle | Stack | Badge | Plate


def lay_pieces(canvas: Image.Image, pieces: Iterable[Piece], left: int = 0, top: int = 0) -> None:
    """`left` and `top` say where on the table the canvas starts."""
    for piece in pieces:
        piece.draw(canvas, piece.x - left, piece.y - top)


def _about(piece: Piece, width: int, height: int) -> Box:
    across, down = (width + 1) // 2, (height + 1) // 2
    return piece.x - across, piece.y - down, piece.x + across, piece.y + down
