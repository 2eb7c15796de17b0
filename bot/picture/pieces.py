"""The things that lie on the table. Each has a place, `x` and `y`, and no pixel further above or below than `reach`."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from bot.game.cards import Card
from bot.picture.art.cards import CardSize, card_sprite, veil
from bot.picture.art.equipment import SHOE_SIZE, shoe_sprite
from bot.picture.art.outfits import BackArt, BadgeArt, NameplateArt
from bot.picture.art.stacks import betting_spot, stack_sprite
from bot.picture.drawing.colours import BLACK, GOLD, PAPER, WHITE, Colour
from bot.picture.drawing.labels import PLAIN, LabelStyle, marked_width, pill, write_marked
from bot.picture.drawing.lettering import measure, shortened, write
from bot.picture.drawing.panels import GLOW_REACH, glow, panel
from bot.picture.drawing.sprite import bounds, lay

WAITING = PLAIN._replace(text=GOLD)
PLAYING = LabelStyle(GOLD, PAPER, BLACK)

_TEXT, _LARGE_TEXT = 26, 30
_TALL_PLATE = 64  # has room for two lines of the large text
_PLATE_PADDING = 6
_WIDE_PLATE = 220  # has room for a large badge beside both of its lines
_LARGE_BADGE, _SMALL_BADGE = 52, 32
_BADGE_OVERHANG = 2  # of a small one, beyond its plate's lower right corner


class ShoePiece(NamedTuple):
    x: int
    y: int
    level: int
    back: BackArt | None

    @property
    def reach(self) -> int:
        return SHOE_SIZE[1] // 2

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, shoe_sprite(self.level, self.back), self.x, self.y)


class LaidCard(NamedTuple):
    x: int
    y: int
    card: Card | None
    size: CardSize
    four_colour: bool
    dim: bool
    seat: int | None  # None is the dealer
    hand: int
    back: BackArt | None = None

    @property
    def reach(self) -> int:
        return self.size.height // 2 + 3 + self.size.width // 16  # for the tilt and the shadow

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, card_sprite(self.card or self.back, self.size, self.four_colour), self.x, self.y)
        if self.dim:
            lay(canvas, veil(self.card, self.size), self.x, self.y)


class Glow(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: Colour

    @property
    def reach(self) -> int:
        return self.height // 2 + 1 + GLOW_REACH

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, glow(self.width, self.height, self.colour), self.x, self.y)


class BettingCircle(NamedTuple):
    """The ring on the felt where a bet goes."""

    x: int
    y: int
    width: int
    vacant: bool
    seat: int

    @property
    def reach(self) -> int:
        return self.width // 2 + 1

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, betting_spot(self.width, self.vacant), self.x, self.y)


class Stack(NamedTuple):
    x: int
    y: int
    amount: int
    width: int
    seat: int

    @property
    def reach(self) -> int:
        return max(map(abs, bounds(stack_sprite(self.amount, self.width))[1::2]))

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, stack_sprite(self.amount, self.width), self.x, self.y)


class LaidPill(NamedTuple):
    """A hand's total, or a tag."""

    x: int
    y: int
    text: str
    size: int
    style: LabelStyle
    room: int
    seat: int | None
    hand: int | None  # None for a tag

    @property
    def reach(self) -> int:
        return self.size

    def draw(self, canvas: Image.Image) -> None:
        lay(canvas, pill(self.text, self.size, self.style, self.room).sprite, self.x, self.y)


class Plate(NamedTuple):
    """A player's name, over their stake or their result."""

    x: int
    y: int
    width: int
    height: int
    name: str
    amount: str
    style: LabelStyle
    indent: int  # left clear for the chips
    seat: int
    nameplate: NameplateArt | None = None
    badge: BadgeArt | None = None

    @property
    def text_size(self) -> int:
        return _LARGE_TEXT if self.height >= _TALL_PLATE else _TEXT

    @property
    def spare(self) -> int:
        """The width that its text leaves free, when that is whole and at full size."""
        name_room, amount_room = self._rooms
        amount = marked_width(self.amount, self.text_size, self.style) + (2 * _PLATE_PADDING if self.nameplate else 0)
        return min(name_room - measure(self.name, self.text_size), amount_room - amount)

    @property
    def _rooms(self) -> tuple[int, int]:
        """The width for the name and for the amount, which both start at the indent."""
        room = self.width - self.indent - 2 * _PLATE_PADDING
        if not self.badge:
            return room, room
        if self.width >= _WIDE_PLATE:
            return room - _LARGE_BADGE, room - _LARGE_BADGE
        return room, room - _SMALL_BADGE + _PLATE_PADDING + _BADGE_OVERHANG

    @property
    def reach(self) -> int:
        return self.height // 2 + self.text_size // 2  # a letter with many accents may stand out

    def draw(self, canvas: Image.Image) -> None:
        x, y = self.x, self.y
        if self.nameplate:
            lay(canvas, self.nameplate.sprite(self.width, self.height), x, y)
        else:
            lay(canvas, panel(self.width, self.height, 10, self.style.fill, self.style.edge, 2), x, y)
        left, apart = x - self.width // 2 + self.indent + _PLATE_PADDING, self.text_size // 2 if self.amount else 0
        name_room, amount_room = self._rooms
        self._write_amount(canvas, amount_room, left + amount_room // 2, y + apart)
        self._write_name(canvas, name_room, left + name_room // 2, y - apart)
        if self.badge and self.width >= _WIDE_PLATE:
            lay(canvas, self.badge.sprite(_LARGE_BADGE), left + name_room + _LARGE_BADGE // 2, y)
        elif self.badge:
            inset = _SMALL_BADGE // 2 - _BADGE_OVERHANG
            right, bottom = x + self.width // 2, y + self.height // 2
            lay(canvas, self.badge.sprite(_SMALL_BADGE), right - inset, bottom - inset)

    def _write_name(self, canvas: Image.Image, room: int, x: int, y: int) -> None:
        ink = BLACK if self.style == PLAYING else WHITE
        if self.nameplate:
            ink, shadow = self.nameplate.ink, self.nameplate.shadow
            write(canvas, shortened(self.name, self.text_size, shadow, room), x + 1, y + 1)
        write(canvas, shortened(self.name, self.text_size, ink, room), x, y)

    def _write_amount(self, canvas: Image.Image, room: int, x: int, y: int) -> None:
        """Write the amount. A nameplate keeps its own colours, so there the turn or the result shows on a pill."""
        if not self.nameplate:
            write_marked(canvas, self.amount, self.text_size, self.style, room, x, y)
        elif self.amount:
            lay(canvas, pill(self.amount, _TEXT, self.style, room + 4).sprite, x, y)


Piece = ShoePiece | LaidCard | Glow | BettingCircle | Stack | LaidPill | Plate


def lay_pieces(canvas: Image.Image, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        piece.draw(canvas)
