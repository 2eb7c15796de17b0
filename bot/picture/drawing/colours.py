"""The colours that every picture shares."""

from bot.game.cards import Card

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
PAPER = (253, 251, 245)
BLACK = (24, 25, 32)
RED = (200, 22, 38)
BLUE = (16, 88, 200)
GREEN = (8, 122, 56)

FELT_LIT = (24, 128, 88)
FELT_DARK = (5, 54, 42)
FELT_POOL = (62, 164, 110)
GOLD = (244, 204, 102)
BRASS = (168, 132, 66)
CREAM = (232, 236, 214)
NIGHT = (14, 22, 24)
SLATE = (78, 92, 100)
WON = (126, 236, 150)
LOST = (255, 150, 140)


def ink(card: Card, four_colour: bool) -> Colour:
    if four_colour and card.suit in ("d", "c"):
        return BLUE if card.suit == "d" else GREEN
    return RED if card.is_red else BLACK


def mix(start: Colour, end: Colour, part: float) -> Colour:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(start, end, strict=True))
    return red, green, blue
