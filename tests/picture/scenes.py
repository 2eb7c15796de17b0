"""Scenes for the picture tests."""

from io import BytesIO

from PIL import Image, ImageChops

from bot.game.cards import count, parse_cards
from bot.game.chips import chips
from bot.game.payouts import Outcome
from bot.picture.scene import Cloth, HandScene, Scene, SeatScene, Tag

PHONE_WIDTH = 265  # of a picture, on a screen of 390
CLOTH = Cloth(
    ("BLACKJACK PAYS 3 TO 2", "Dealer stands on all 17s · Insurance pays 2 to 1", "6 decks · Bets 10 to 10,000"),
    ("A+K = 3:2", "S17", "6×52 · 10–10,000"),
)
TAGS = (Tag("PP", "+120", 1), Tag("21+3", "−10", -1), Tag("2:1", "50"))


def hand(cards, **more):
    return HandScene(parse_cards(cards), str(count(parse_cards(cards))[0]), **more)


def seat(*hands, names=("Ana",), **more):
    return SeatScene(names, chips(135), "135", hands)._replace(**more)


def table(*seats, **more):
    return Scene(CLOTH, (*parse_cards("Ks"), None), "10", seats=seats)._replace(**more)


def fullest():
    hands = (
        hand("8s 2h 3d Kc", outcome=Outcome.BUST),
        hand("8h Qd", outcome=Outcome.LOSE),
        hand("8d 2c 2s 4h 5d", outcome=Outcome.WIN),
        hand("8c 3s 9h", outcome=Outcome.PUSH, doubled=True),
    )
    full = seat(*hands, names=("W" * 32,), net_label="+1,000,000.5", sign=1, tags=TAGS)
    return table(*[full] * 7, dealer=parse_cards("2s 3h 2d Ac 4s Ah 2c 5d"), dealer_total="20")


def opened(data):
    return Image.open(BytesIO(data))


def inked(piece):
    """The box of the pixels that a piece changes by more than a shadow does, on the canvas or off it."""
    margin, ground = 100, (255, 0, 255)
    bare = Image.new("RGB", (640 + 2 * margin, 480 + 2 * margin), ground)
    piece._replace(x=piece.x + margin, y=piece.y + margin).draw(canvas := bare.copy())
    changed = ImageChops.difference(canvas, bare).convert("L").point([0] * 64 + [255] * 192)
    return tuple(edge - margin for edge in changed.getbbox())
