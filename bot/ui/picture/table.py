"""The picture of the table."""

import string
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from bot.game.chips import chips
from bot.ui.picture.cards import warm_cards
from bot.ui.picture.cloth import HEADLINE_SIZES, Printing, cloth_sprite
from bot.ui.picture.equipment import SHOE_LEVELS, furnished_table, shoe_sprite
from bot.ui.picture.felt import HEIGHT, WIDTH
from bot.ui.picture.layout import PLANS, arrange
from bot.ui.picture.lettering import SIZES, line_mask, measure
from bot.ui.picture.panels import glow
from bot.ui.picture.pieces import Piece, lay_pieces
from bot.ui.picture.scene import Cloth, Scene
from bot.ui.picture.sprite import Box, bounds, lay
from bot.ui.picture.stacks import DENOMINATIONS, stack_sprite
from bot.ui.picture.tiles import Patch, assemble, covering, encode

WHOLE = (0, 0, WIDTH, HEIGHT)

_FIGURES = string.digits + " +−,.·/×…"
# A busy table takes more bytes at the same quality, so it is given less.
_QUALITY, _BUSY_QUALITY = 76, 60
_BUSY = 72  # pieces


def draw_table(scene: Scene) -> bytes:
    """The scene as a JPEG."""
    printing, shoe, dealer, seats = arrange(scene)
    quality = _BUSY_QUALITY if len(seats) > _BUSY else _QUALITY
    # The shoe, the dealer and the seats never share a tile. The first two look alike at many tables, so are kept.
    patches = [_bare(quality), *_cloth(printing, quality), _kept(printing, (shoe,), quality)]
    if dealer:
        patches.append(_kept(printing, dealer, quality))
    patches.append(_patch(printing, seats, quality))
    return assemble(patches, quality)


def paint(printing: Printing, pieces: Sequence[Piece], box: Box = WHOLE) -> Image.Image:
    """A part of the table, with pieces on it."""
    canvas = furnished_table().crop(box)
    lay(canvas, cloth_sprite(printing), -box[0], -box[1])
    lay_pieces(canvas, pieces, *box[:2])
    return canvas


def warm_up() -> None:
    """Draws the sprites, so that no frame has to."""
    furnished_table()
    warm_cards()
    for size in SIZES:
        measure(_FIGURES + (string.ascii_letters if 14 <= size <= 22 else ""), size)
    for size in HEADLINE_SIZES:
        line_mask(string.ascii_uppercase + string.digits, size, serif=True)
    for level in range(SHOE_LEVELS + 1):
        shoe_sprite(level)
    for width in {width for plan in PLANS for width in (plan.chip, plan.bet)}:
        for value in list(DENOMINATIONS)[-6:]:
            stack_sprite(chips(2 * value), width)
    glow(100, 100)
    for quality in (_QUALITY, _BUSY_QUALITY):
        assemble([_bare(quality)], quality)
    draw_table(Scene(Cloth(("21",), ())))


def _patch(printing: Printing, pieces: Sequence[Piece], quality: int) -> Patch:
    box = covering(piece.box for piece in pieces)
    return encode(paint(printing, pieces, box), box, quality)


_kept = lru_cache(maxsize=96)(_patch)


@lru_cache(maxsize=32)
def _cloth(printing: Printing, quality: int) -> tuple[Patch, ...]:
    if not (sprite := cloth_sprite(printing)):
        return ()
    box = covering([bounds(sprite)])
    return (encode(paint(printing, (), box), box, quality),)


@cache
def _bare(quality: int) -> Patch:
    return encode(furnished_table(), WHOLE, quality)
