"""The picture of the table."""

import string
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.game.chips import chips
from bot.ui.picture.art.cards import warm_cards
from bot.ui.picture.art.cloth import HEADLINE, Printing, cloth_sprite
from bot.ui.picture.art.equipment import SHOE_LEVELS, furnished_table, shoe_sprite
from bot.ui.picture.art.stacks import DENOMINATIONS, stack_sprite
from bot.ui.picture.drawing.files import jpeg
from bot.ui.picture.drawing.lettering import SIZES, line_mask, measure
from bot.ui.picture.drawing.panels import glow
from bot.ui.picture.drawing.sprite import Layer, Sprite, bounds, lay
from bot.ui.picture.layout import PLANS, arrange
from bot.ui.picture.pieces import Piece, lay_pieces
from bot.ui.picture.scene import Cloth, Scene

_FIGURES = string.digits + " +−,.·/×…"
# A busy table takes more bytes at the same quality, so it is given less.
_QUALITY, _BUSY_QUALITY = 72, 60
_BUSY = 72  # pieces


def draw_table(scene: Scene) -> bytes:
    laid = arrange(scene)
    return jpeg(paint(laid.printing, laid.pieces), _BUSY_QUALITY if len(laid.seats) > _BUSY else _QUALITY)


def paint(printing: Printing, pieces: Sequence[Piece]) -> Image.Image:
    canvas = furnished_table(printing.felt).copy()
    lay(canvas, _printed_felt(printing), 0, 0)
    lay_pieces(canvas, pieces)
    return canvas


@lru_cache(maxsize=12)  # of 250 kB each
def _printed_felt(printing: Printing) -> Sprite:
    """The part of the felt that has the rules on it. Copying it is ten times as fast as printing them."""
    if not (rules := cloth_sprite(printing)):
        return ()
    part = furnished_table(printing.felt).crop(box := bounds(rules))
    lay(part, rules, -box[0], -box[1])
    return (Layer(part, box),)


def warm_up() -> None:
    """Draws the sprites that most tables need, so that their frames do not have to."""
    furnished_table(None)
    warm_cards()
    for size in SIZES:
        measure(_FIGURES + (string.ascii_letters if size >= 22 else ""), size)
    line_mask(string.ascii_uppercase + string.digits, HEADLINE, serif=True)
    for level in range(SHOE_LEVELS + 1):
        shoe_sprite(level, None)
    for width in {width for plan in PLANS for width in (plan.chip, plan.bet)}:
        for value in list(DENOMINATIONS)[-6:]:
            stack_sprite(chips(2 * value), width)
    glow(100, 100)
    draw_table(Scene(Cloth((), ())))
