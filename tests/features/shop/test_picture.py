"""The shop's art."""

from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from bot.features.shop.picture.backs import back_art
from bot.features.shop.picture.badges import badge_art
from bot.features.shop.picture.felts import felt_art
from bot.features.shop.picture.nameplates import nameplate_art
from bot.features.shop.picture.outfits import art_of
from bot.features.shop.picture.shelves import draw_shelf
from bot.features.shop.store.goods import KINDS, CardBack, Felt, Nameplate, SeatBadge
from bot.picture.art.equipment import furnished_table
from bot.picture.drawing.colours import CREAM
from bot.picture.layout import arrange
from bot.picture.pieces import Plate
from bot.picture.replay.motion import draw_replay
from bot.picture.table import draw_table
from bot.store.outfits import Outfit
from tests.picture.scenes import fullest, hand, inked, opened, seat, table

PHONE = 360, 270


def wearing(kind, good, **more):
    art = art_of(Outfit(**{kind: good}))
    return table(seat(hand("Qh 7c"), nameplate=art.nameplate, badge=art.badge, **more), back=art.back, felt=art.felt)


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_things_look_alike_on_a_phone(kind):
    seen = [opened(draw_table(wearing(kind, good))).resize(PHONE) for good in (None, *KINDS[kind])]
    for one, other in combinations(seen, 2):
        differing = sum(sum(band.histogram()[24:]) for band in ImageChops.difference(one, other).split())
        assert differing > 300


@pytest.mark.parametrize("felt", Felt)
def test_the_rules_stand_out_on_every_felt(felt):
    def luminance(colour):
        weights = 0.2126, 0.7152, 0.0722
        return sum(weight * (level / 255) ** 2.2 for weight, level in zip(weights, colour, strict=True)) + 0.05

    behind = ImageStat.Stat(furnished_table(felt_art(felt)).crop((130, 160, 510, 240)))
    assert luminance(CREAM) / luminance(behind.mean) > 4.5
    assert max(behind.stddev) < 20


@pytest.mark.parametrize("nameplate", Nameplate)
def test_a_nameplate_still_shows_the_result(nameplate):
    assert len({draw_table(wearing("nameplate", nameplate, net_label="5", sign=sign)) for sign in (-1, 0, 1)}) == 3


@pytest.mark.parametrize("seats", [1, 3, 4, 7])
def test_a_dressed_plate_stays_within_its_box(seats):
    for nameplate, badge in zip(Nameplate, SeatBadge, strict=True):
        dressed = fullest().seats[0]._replace(nameplate=nameplate_art(nameplate), badge=badge_art(badge))
        plate = next(piece for piece in arrange(table(*[dressed] * seats)).pieces if isinstance(piece, Plate))
        left, top, right, bottom = inked(plate)
        assert max(right - left - plate.width, bottom - top - plate.height) <= 3


@pytest.mark.parametrize("kind", KINDS)
def test_a_shelf_is_a_small_picture_whatever_it_holds(kind):
    for goods in (KINDS[kind], KINDS[kind][:1]):
        assert len(draw_shelf(goods, ("名前", "W" * 32))) < 200_000


def test_a_replay_on_the_busiest_felt_keeps_to_its_size():
    scenes = [
        table(
            seat(hand(cards), nameplate=nameplate_art(Nameplate.ROYAL)),
            felt=felt_art(Felt.HIGH_ROLLER),
            back=back_art(CardBack.PEACOCK),
        )
        for cards in ("2h", "2h 3c", "2h 3c 4d")
    ]
    assert len(draw_replay(scenes)) < 2_000_000
