"""Cards as application emojis. Discord shows them at 22 to 33 pixels, so each is only a rank and a suit."""

from bot.game.cards import Card
from bot.picture.art.faces import BACK
from bot.picture.drawing.colours import GOLD, WHITE, ink
from bot.picture.drawing.files import png
from bot.picture.drawing.lettering import rank_mask
from bot.picture.drawing.marks import suit_mask
from bot.picture.drawing.pen import Pen, placed, star

_SIDE = 128
_SCALE = 3
_EDGE = (132, 136, 146)  # parts a white card from a light theme


def draw_emoji(card: Card | None, four_colour: bool) -> bytes:
    """Draw a PNG of the card, or for None of a card's back."""
    pen = Pen("RGBA", (_SIDE, _SIDE), _SCALE)
    pen.box((6, 0, 122, 128), 16, WHITE, _EDGE, 4)
    if card is None:
        pen.box((16, 10, 112, 118), 8, BACK)
        pen.shape(placed(star(8, 0.5), 64, 64, 38), GOLD)
        pen.oval(64, 64, 10, 10, BACK)
    else:
        colour = ink(card, four_colour)
        rank = rank_mask(card.face, 94 * _SCALE, 92 * _SCALE)
        pen.stamp(rank, 17 + rank.width / _SCALE / 2, 40, colour)
        pen.stamp(suit_mask(card.suit, 44 * _SCALE), 94, 100, colour)
    return png(pen.reduced())
