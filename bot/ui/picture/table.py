"""The picture of the table."""

import string
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.game.chips import chips
from bot.ui.picture.art.cards import warm_cards
from bot.ui.picture.art.cloth import HEADLINE_SIZES, Printing, cloth_sprite
from bot.ui.picture.art.equipment import SHOE_LEVELS, furnished_table, shoe_sprite
from bot.ui.picture.art.felt import HEIGHT, WIDTH
from bot.ui.picture.art.stacks import DENOMINATIONS, stack_sprite
from bot.ui.picture.drawing.lettering import SIZES, line_mask, measure
from bot.ui.picture.drawing.panels import glow
from bot.ui.picture.drawing.sprite import Box, lay
from bot.ui.picture.drawing.tiles import Tiles, areas, encode, overlap
from bot.ui.picture.layout import PLANS, arrange
from bot.ui.picture.pieces import Piece, lay_pieces
from bot.ui.picture.scene import Cloth, Scene

WHOLE = (0, 0, WIDTH, HEIGHT)

_FIGURES = string.digits + " +−,.·/×…"
# A busy table takes more bytes at the same quality, so it is given less.
_QUALITY, _BUSY_QUALITY = 72, 60
_BUSY = 72  # pieces


class TableRenderer:
    """One table's picture. It keeps the last JPEG, and paints and encodes only where a scene differs from it."""

    def __init__(self) -> None:
        self._background: tuple[Printing, int] | None = None
        self._pieces: frozenset[Piece] = frozenset()
        self._tiles = Tiles(b"", [])

    def draw(self, scene: Scene) -> bytes:
        laid = arrange(scene)
        pieces, quality = laid.pieces, _BUSY_QUALITY if len(laid.seats) > _BUSY else _QUALITY
        if (background := (laid.printing, quality)) != self._background:
            self._background, self._pieces, self._tiles = background, frozenset(), _bare(*background)
        tiles, boxes = self._tiles, {piece: piece.box for piece in pieces}
        for area in areas(boxes.get(piece) or piece.box for piece in self._pieces.symmetric_difference(boxes)):
            within = [piece for piece in pieces if overlap(boxes[piece], area)]
            tiles = tiles.patched(area, encode(paint(laid.printing, within, area), quality))
        self._pieces, self._tiles = frozenset(boxes), tiles.sharing(_bare(*background))
        return tiles.joined()


def paint(printing: Printing, pieces: Sequence[Piece], box: Box = WHOLE) -> Image.Image:
    """A part of the table, with pieces on it."""
    canvas = furnished_table(printing.felt).crop(box)
    lay(canvas, cloth_sprite(printing), -box[0], -box[1])
    lay_pieces(canvas, pieces, *box[:2])
    return canvas


def warm_up() -> None:
    """Draws the sprites that most tables need, so that their frames do not have to."""
    furnished_table(None)
    warm_cards()
    for size in SIZES:
        measure(_FIGURES + (string.ascii_letters if 14 <= size <= 22 else ""), size)
    for size in HEADLINE_SIZES:
        line_mask(string.ascii_uppercase + string.digits, size, serif=True)
    for level in range(SHOE_LEVELS + 1):
        shoe_sprite(level, None)
    for width in {width for plan in PLANS for width in (plan.chip, plan.bet)}:
        for value in list(DENOMINATIONS)[-6:]:
            stack_sprite(chips(2 * value), width)
    glow(100, 100)
    TableRenderer().draw(Scene(Cloth(("21",), ())))


@lru_cache(maxsize=32)
def _bare(printing: Printing, quality: int) -> Tiles:
    return encode(paint(printing, ()), quality)
