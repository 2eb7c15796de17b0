import pytest

from bot.picture.drawing.colours import WHITE
from bot.picture.drawing.legible import label, seat_name
from bot.picture.drawing.lettering import shortened, whole
from bot.picture.scene import Cloth, Scene
from bot.picture.table import draw_table
from tests.picture.scenes import CLOTH, seat, table


@pytest.mark.parametrize(
    "name", ["田中", "田中123", "محمد", "שרה", "민수", "🔥🔥", "\u202e\u200b", "\u3164", "\0", " ", ""]
)
def test_an_undrawable_name_gives_the_picture_of_the_next(name):
    assert draw_table(table(seat(names=(name, "ana")))) == draw_table(table(seat(names=("ana",))))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("🔥 Ana 🔥", "Ana"),
        ("𝓐𝓷𝓪", "Ana"),
        ("Ａｎａ", "Ana"),
        ("A\u0301\u0316\u0353\u0321n\u0303\u0359a\u0334\u0335", "Ana"),
        ("\u202eAna\u202c", "Ana"),
        ("Ana\nBen", "Ana Ben"),
        ("Ana 猫", "Ana"),
        ("Chloe\u0301", "Chloé"),
        ("Nguyễn", "Nguyễn"),
        ("Зоя Йорк", "Зоя Йорк"),
        ("^_^", "^_^"),
    ],
)
def test_a_name_loses_only_its_decoration(name, shown):
    assert seat_name((name, "other"), 1) == shown


def test_a_seat_with_no_drawable_name_shows_its_number():
    assert seat_name(("猫", "🐈"), 3) == "#3"


def test_a_cloth_that_cannot_be_drawn_shows_its_symbols():
    japanese = Cloth(("ブラックジャックは 3 対 2", "6"), CLOTH.symbols)
    assert draw_table(Scene(japanese)) == draw_table(Scene(Cloth(CLOTH.symbols, ())))


def test_a_number_keeps_its_sign_and_its_spaces():
    assert label("\u200e−1\u202f000\xa0٥٠٠,5") == "−1 000 500,5"


def test_long_text_fits_its_room():
    assert 90 < shortened("W" * 32, 22, WHITE, 120).width <= 120
    number = whole("+1,000,000.5", 22, WHITE, 70)
    assert number.width <= 70
    assert len(number.sprite) == len("+1,000,000.5")
