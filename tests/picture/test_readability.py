"""The table's text, at the size that a phone shows it."""

from itertools import combinations

import pytest

from bot.features.shop.picture.badges import badge_art
from bot.features.shop.picture.nameplates import nameplate_art
from bot.features.shop.store.goods import Nameplate, SeatBadge
from bot.picture.art.felt import WIDTH
from bot.picture.drawing.colours import WHITE
from bot.picture.drawing.lettering import shortened, whole
from bot.picture.hands import tag_row
from bot.picture.layout import arrange
from bot.picture.pieces import LaidPill, Plate, Stack
from bot.picture.scene import Tag
from tests.picture.scenes import PHONE_WIDTH, TAGS, fullest, hand, inked, seat, table

SEATS = range(1, 8)


def on_a_phone(size):
    return size * PHONE_WIDTH / WIDTH


def laid(kind, scene):
    return [piece for piece in arrange(scene).pieces if isinstance(piece, kind)]


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("each", [seat(hand("Qh 7c 2d"), tags=TAGS), fullest().seats[0]], ids=["one hand", "four"])
def test_no_text_is_set_small_and_none_covers_other_text(seats, each):
    scene = table(*[each] * seats)
    assert min(on_a_phone(plate.text_size) for plate in laid(Plate, scene)) > 10.5
    assert min(on_a_phone(badge.size) for badge in laid(LaidPill, scene)) > 9
    for one, other in combinations(map(inked, laid(Plate | LaidPill, scene)), 2):
        assert not (one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3])


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize(
    "worn",
    [{}, {"nameplate": nameplate_art(Nameplate.ROYAL), "badge": badge_art(SeatBadge.CROWN)}],
    ids=["plain", "worn"],
)
def test_an_ordinary_name_and_bet_fit_at_full_size(seats, worn):
    each = seat(hand("Qh 7c"), names=("Alexander",), stake_label="2,500", **worn)
    assert min(plate.spare for plate in laid(Plate, table(*[each] * seats))) >= 0


@pytest.mark.parametrize(("name", "stacks"), [("Ana", 7), ("Maximiliane von Hohenberg", 0)])
def test_chips_give_way_to_a_long_name(name, stacks):
    assert len(laid(Stack, table(*[seat(hand("Qh 7c"), names=(name,))] * 7))) == stacks


def test_a_name_that_must_be_cut_keeps_its_size():
    assert shortened("W" * 32, 26, WHITE, 140).sprite[0].box == whole("W", 26, WHITE).sprite[0].box


@pytest.mark.parametrize(
    ("room", "said"),
    [
        (400, ["PP +120", "21+3 −10", "2:1 50"]),
        (265, ["PP +120", "21+3", "2:1 50"]),
        (200, ["PP", "21+3", "2:1"]),
        (145, ["PP +120", "2:1"]),
        (10, []),
    ],
)
def test_tags_say_less_rather_than_shrink_and_a_win_lasts_longest(room, said):
    assert [" ".join(tag.text.split()) for tag in tag_row(TAGS, 0, 320, 400, room)] == said


def test_a_tag_without_its_amount_tells_its_result_by_a_mark():
    (won,), (lost,) = (tag_row([Tag("PP", "1,000,000", sign)], 0, 320, 400, 80) for sign in (1, -1))
    assert None is not won.style.mark is not lost.style.mark is not None
