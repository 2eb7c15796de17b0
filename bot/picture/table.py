"""The picture of the table."""

import string
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.game.chips import chips
from bot.picture.art.cards import warm_cards
from bot.picture.art.cloth import HEADLINE, Printing, cloth_sprite
from bot.picture.art.equipment import furnished_table
from bot.picture.art.felt import HEIGHT, WIDTH
from bot.picture.art.stacks import DENOMINATIONS, stack_sprite
from bot.picture.drawing.files import join_strips, jpeg_strips
from bot.picture.drawing.lettering import SIZES, line_mask, measure
from bot.picture.drawing.panels import glow
from bot.picture.drawing.sprite import lay
from bot.picture.layout import PLANS, arrange
from bot.picture.pieces import Piece
from bot.picture.scene import Cloth, Scene

_FIGURES = string.digits + " +−,.·/×…"
# A busy table takes more bytes at the same quality, so it is given less.
QUALITY, _BUSY_QUALITY = 72, 60
_BUSY = 72  # pieces


def _encoded(printing: Printing, pieces: tuple[Piece, ...], band: range, quality: int) -> list[bytes]:
    return jpeg_strips(paint(printing, pieces, band), quality)


# Most frames change one band alone. The dealer's (15 kB) stays while the players move, the rules on the felt are seldom
# covered, and the seats (30 kB) stay while the dealer draws and while the next bets come in.
_BANDS = {
    range(160): lru_cache(maxsize=48)(_encoded),
    range(160, 240): lru_cache(maxsize=24)(_encoded),
    range(240, HEIGHT): lru_cache(maxsize=24)(_encoded),
}


def draw_table(scene: Scene) -> bytes:
    """Draw a JPEG, painting and encoding only the bands that have not been seen lately."""
    laid = arrange(scene)
    quality = _BUSY_QUALITY if len(laid.seats) > _BUSY else QUALITY
    reaches = [(piece, piece.reach) for piece in laid.pieces]
    parts = []
    for band, encoded in _BANDS.items():
        within = tuple(piece for piece, reach in reaches if band.start - reach < piece.y < band.stop + reach)
        parts += encoded(laid.printing, within, band, quality)
    return join_strips(parts, WIDTH, quality)


def paint(printing: Printing, pieces: Sequence[Piece], band: range = range(HEIGHT)) -> Image.Image:
    """Draw the table with pieces on it, or only some of its rows of pixels."""
    canvas = furnished_table(printing.felt).crop((0, band.start, WIDTH, band.stop))
    lay(canvas, cloth_sprite(printing), 0, -band.start)
    for piece in pieces:
        piece._replace(y=piece.y - band.start).draw(canvas)
    return canvas


def warm_up() -> None:
    """Draw the sprites that most tables need, so that their frames do not have to. The rest wait until used."""
    furnished_table(None)
    warm_cards()
    for size in SIZES:
        measure(_FIGURES + (string.ascii_letters if size >= 22 else ""), size)
    line_mask(string.ascii_uppercase + string.digits, HEADLINE, serif=True)
    for width in {width for plan in PLANS for width in (plan.chip, plan.bet)}:
        for value in list(DENOMINATIONS)[-6:]:
            stack_sprite(chips(2 * value), width)
    glow(100, 100)
    draw_table(Scene(Cloth((), ())))
