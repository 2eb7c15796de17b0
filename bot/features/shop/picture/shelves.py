"""The pictures in /shop: a shelf of one kind of goods, numbered as the text lists them, and a preview of each."""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from PIL import Image, ImageFilter

from bot.features.shop.picture.backs import back_art
from bot.features.shop.picture.badges import badge_art
from bot.features.shop.picture.felts import felt_art
from bot.features.shop.picture.nameplates import nameplate_art
from bot.features.shop.picture.outfits import art_of
from bot.features.shop.store.goods import CardBack, Felt, Good, Nameplate, SeatBadge, wearing
from bot.game.cards import parse_cards
from bot.game.chips import chips
from bot.game.payouts import Outcome
from bot.picture.art.felt import bare_table, lamplight
from bot.picture.drawing.colours import BRASS
from bot.picture.drawing.files import jpeg
from bot.picture.drawing.labels import PLAIN, pill
from bot.picture.drawing.legible import seat_name
from bot.picture.drawing.pen import Pen
from bot.picture.drawing.sprite import lay
from bot.picture.drawing.textures import coloured
from bot.picture.pieces import WAITING, Plate, Stack, lay_pieces
from bot.picture.scene import HandScene, Scene, SeatScene
from bot.picture.table import draw_table
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.outfits import Outfit
from bot.ui.table.scenes import at_own_table, cloth, names_of
from bot.ui.words import Words

_WIDTH, _MARGIN = 640, 8
_GRIDS = {Nameplate: (2, 88), SeatBadge: (3, 150), CardBack: (3, 206), Felt: (3, 164)}  # columns, and a row's height
_VELVET = ((46, 60, 66), (14, 18, 24))


def draw_shelf(goods: Sequence[Good], names: tuple[str, ...]) -> bytes:
    """Draw a JPEG of the goods. Nameplates bear the first of the names that can be drawn."""
    columns, pitch = _GRIDS[type(goods[0])]
    across, rows = (_WIDTH - 2 * _MARGIN) // columns, -(-len(goods) // columns)
    canvas = coloured(lamplight((_WIDTH, rows * pitch + 2 * _MARGIN)), _VELVET)
    for number, good in enumerate(goods):
        left, top = _MARGIN + number % columns * across, _MARGIN + number // columns * pitch
        _display(canvas, good, seat_name(names, 1), left + across // 2, top + pitch // 2)
        lay(canvas, pill(str(number + 1), 22, PLAIN, 40).sprite, left + 20, top + (pitch // 2 if columns == 2 else 22))
    return jpeg(canvas, quality=88, subsampling="4:4:4")


def draw_preview(_: Words, player: Player, worn: Outfit, good: Good, house: House) -> bytes:
    """Draw a made-up hand, to show how the thing would look at the player's own table."""
    art, hand = art_of(wearing(worn, good)), HandScene(parse_cards("As Kh"), "21", outcome=Outcome.BLACKJACK)
    bet = house.min_bet
    seat = SeatScene(names_of(player), bet, _.number(bet), (hand,), nameplate=art.nameplate, badge=art.badge)
    scene = Scene(cloth(_, house.rules, None), (*parse_cards("9d"), None), "9", seats=(seat,))
    return draw_table(at_own_table(scene, art))


def _display(canvas: Image.Image, good: Good, name: str, x: int, y: int) -> None:
    match good:
        case Nameplate():
            plate = Plate(x + 18, y, 250, 64, name, "100", WAITING, 46, 0, nameplate_art(good))
            lay_pieces(canvas, [plate, Stack(x - 78, y, chips(100), 42, 0)])
        case SeatBadge():
            lay(canvas, badge_art(good).sprite(124), x, y)
        case CardBack():
            _mount(canvas, back_art(good).image(1.35), x, y)
        case Felt():
            _mount(canvas, _swatch(good), x, y)
        case _:
            assert_never(good)


@cache
def _swatch(felt: Felt) -> Image.Image:
    """Draw the table's lower left, where both its cloth and its rail show."""
    art, pen = felt_art(felt), Pen("RGB", (196, 152), 2)
    pen.image.paste(bare_table(art.cloth(), art.rail).crop((0, 176, 392, 480)))
    pen.box((0, 0, 196, 152), 10, None, BRASS, 1.5)
    return pen.reduced()


def _mount(canvas: Image.Image, art: Image.Image, x: int, y: int) -> None:
    """Paste the art with round corners and a shadow."""
    outline = Pen("L", art.size, 3)
    outline.box((0, 0, *art.size), 10, 255)
    left, top, shadow = x - art.width // 2, y - art.height // 2, Image.new("L", (art.width + 24, art.height + 24))
    shadow.paste(190, (12, 12), outline.reduced())
    canvas.paste((0, 0, 0), (left - 12, top - 9), shadow.filter(ImageFilter.GaussianBlur(4)))
    canvas.paste(art, (left, top), outline.reduced())
