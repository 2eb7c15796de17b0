from PIL import ImageDraw, ImageFilter

from bot.game.cards import DECK, parse_card
from bot.picture.emoji import draw_emoji
from tests.picture.scenes import opened


def test_each_card_has_its_own_small_png_with_clear_corners():
    emojis = {draw_emoji(card, False) for card in (None, *DECK)}
    assert len(emojis) == 53
    for data in emojis:
        image = opened(data)
        assert (image.format, image.size, image.getpixel((0, 0))[3]) == ("PNG", (128, 128), 0)
        assert len(data) < 20_000


def test_a_four_colour_diamond_is_blue():
    red, green, blue, _ = opened(draw_emoji(parse_card("7d"), True)).getpixel((89, 95))
    assert blue > green > red


def test_no_suit_comes_near_its_rank():
    for card in DECK:
        face = opened(draw_emoji(card, False)).getchannel("G").crop((12, 6, 118, 124))
        ink = face.point(lambda green: 255 * (green < 100)).filter(ImageFilter.MaxFilter(5))
        ImageDraw.floodfill(ink, (82, 94), 128)  # from the middle of the suit
        _, top, _, _ = ink.point(lambda level: 255 * (level == 128)).getbbox()
        assert top > 64, card
