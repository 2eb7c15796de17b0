from itertools import pairwise

import pytest
from PIL import ImageChops

from bot.features.learning.picture import draw_own_chart, draw_strategy
from bot.features.learning.store.skills import Mastery
from bot.odds.cells import ROWS as HELD
from tests.picture.scenes import PHONE_WIDTH, opened

CELLS = ["H", "S", "Dh", "Ds", "P", "Rh", "Rs", "Rp", "H", "S"]
ROWS = [(held.kind.value, held.label, CELLS) for held in HELD]


def own_row(mastery, cell="H"):
    return draw_own_chart([("hard", "16", [cell] * 10)], [[mastery] * 10])


def test_a_whole_strategy_is_wider_than_tall():
    image = opened(draw_strategy(ROWS))
    assert image.format == "PNG"
    assert image.height < image.width < 1000


@pytest.mark.parametrize("cell", ["H", "Dh"])
def test_a_letter_is_eight_pixels_tall_on_a_phone(cell):
    blank, lettered = (opened(own_row(Mastery.LEARNING, each)) for each in (" ", cell))
    _, top, _, bottom = ImageChops.difference(blank, lettered).getbbox()
    assert (bottom - top) * PHONE_WIDTH / opened(draw_strategy(ROWS)).width >= 8


def test_every_move_looks_different():
    assert len({draw_strategy([("hard", "16", [cell] * 10)]) for cell in CELLS}) == 8


def test_an_own_chart_has_the_strategys_layout_and_a_record_colours_only_its_cell():
    records = [[Mastery.UNSEEN] * 10 for _ in ROWS]
    before = opened(draw_own_chart(ROWS, records))
    records[15][9] = Mastery.MISSED  # the first soft hand, against an ace
    left, top, right, bottom = ImageChops.difference(before, opened(draw_own_chart(ROWS, records))).getbbox()
    assert (before.format, before.size) == ("PNG", opened(draw_strategy(ROWS)).size)
    assert before.width - 60 < left < right
    assert 40 < top < bottom < 110


def test_an_own_chart_keeps_each_moves_letters():
    assert len({own_row(mastery, cell) for mastery in Mastery for cell in CELLS}) == 4 * 8


def test_records_differ_without_colour_and_only_a_miss_is_framed():
    greys = {mastery: opened(own_row(mastery)).convert("L") for mastery in Mastery}
    fills = {mastery: grey.getpixel((90, 58)) for mastery, grey in greys.items()}
    assert all(lighter - darker > 25 for darker, lighter in pairwise(sorted(fills.values())))
    assert [mastery for mastery, grey in greys.items() if grey.getpixel((90, 55)) != fills[mastery]] == [Mastery.MISSED]


def test_on_a_phone_the_halves_stand_ten_pixels_apart():
    image = opened(draw_strategy(ROWS)).convert("RGB")
    felt = image.getpixel((0, 0))
    bare = "".join(
        "-" if image.crop((x, 0, x + 1, image.height)).getcolors(1) == [(image.height, felt)] else " "
        for x in range(image.width)
    )
    assert max(map(len, bare.split())) * PHONE_WIDTH / image.width >= 10
