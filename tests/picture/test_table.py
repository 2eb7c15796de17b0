import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.shop.picture.backs import back_art
from bot.features.shop.picture.badges import badge_art
from bot.features.shop.picture.felts import felt_art
from bot.features.shop.picture.nameplates import nameplate_art
from bot.features.shop.store.goods import CardBack, Felt, Nameplate, SeatBadge
from bot.game.cards import DECK, parse_cards
from bot.game.payouts import Outcome
from bot.picture.art.felt import HEIGHT, WIDTH
from bot.picture.layout import arrange
from bot.picture.pieces import Glow, LaidCard
from bot.picture.scene import Cloth, HandScene, Scene, SeatScene
from bot.picture.table import draw_table, paint, warm_up
from tests.picture.scenes import CLOTH, TAGS, fullest, hand, inked, opened, seat, table

cards = st.sampled_from(DECK)
outcomes = st.none() | st.sampled_from(Outcome)
hands = st.builds(
    HandScene,
    st.lists(cards, min_size=1, max_size=12).map(tuple),
    st.sampled_from(["4", "21", "10/20"]),
    st.booleans(),
    st.booleans(),
    outcomes,
)
seats = st.builds(
    SeatScene,
    st.tuples(st.sampled_from(["Ana", "Ấ" * 32, "gjy", "猫", ""])),
    st.integers(0, 10**14),
    st.sampled_from(["", "?", "1,000,000,000,000"]),
    st.lists(hands, max_size=4).map(tuple),
    st.sampled_from(["", "0", "+1,000,000.5"]),
    st.integers(-1, 1),
    st.lists(st.sampled_from(TAGS), max_size=3).map(tuple),
    st.none() | st.sampled_from(Nameplate).map(nameplate_art),
    st.none() | st.sampled_from(SeatBadge).map(badge_art),
)
scenes = st.builds(
    Scene,
    st.sampled_from([CLOTH, Cloth((), ()), Cloth(("Ж" * 60, "ж" * 120), ())]),
    st.lists(st.none() | cards, max_size=13).map(tuple),
    st.sampled_from(["", "26"]),
    outcomes,
    st.lists(seats, max_size=7).map(tuple),
    st.floats(0, 1),
    st.booleans(),
    st.none() | st.sampled_from(Felt).map(felt_art),
    st.none() | st.sampled_from(CardBack).map(back_art),
)


@pytest.fixture(scope="module", autouse=True)
def _warm():
    warm_up()


@pytest.mark.parametrize(
    ("scene", "most"),
    [(Scene(CLOTH), 40_000), (table(*[seat(hand("Qh 7c"))] * 3), 62_000), (fullest(), 80_000)],
    ids=["empty", "three seats", "fullest"],
)
def test_a_frame_is_a_small_jpeg_of_one_size(scene, most):
    data = draw_table(scene)
    assert (opened(data).format, opened(data).size) == ("JPEG", (640, 480))
    assert len(data) < most


@settings(max_examples=40, deadline=None)
@given(scenes | st.just(fullest()))
def test_a_frame_joined_from_bands_is_the_frame_encoded_whole(scene):
    joined, laid, whole = opened(draw_table(scene)), arrange(scene), BytesIO()
    paint(laid.printing, laid.pieces).save(whole, "JPEG", qtables=joined.quantization, subsampling="4:2:0")
    assert joined.tobytes() == opened(whole.getvalue()).tobytes()


@settings(max_examples=12, deadline=None)
@given(scenes | st.just(fullest()))
def test_nothing_but_light_and_shadow_leaves_the_canvas(scene):
    for piece in arrange(scene).pieces:
        left, top, right, bottom = inked(piece)
        spill = 16 if isinstance(piece, Glow) else 3 if isinstance(piece, LaidCard) else 0
        assert min(left, top, WIDTH - right, HEIGHT - bottom) >= -spill, piece


@pytest.mark.parametrize("scene", [fullest(), table(*[seat(hand("As 2s Ah 2h Ad 2d Ac 2c 3s 3h"))] * 7)])
def test_every_index_stays_in_view(scene):
    laid = [piece for piece in arrange(scene).pieces if isinstance(piece, LaidCard)]
    for under, over in pairwise(laid):
        if (under.seat, under.hand) == (over.seat, over.hand):
            assert over.x - under.x >= under.size.corner - 1


def test_no_two_cards_look_alike():
    assert len({draw_table(table(dealer=(card,))) for card in (None, *DECK)}) == 53


@pytest.mark.parametrize(("cards", "changes"), [("Ks 7h", False), ("Kd", True), ("7c", True)])
def test_the_four_colour_deck_changes_only_diamonds_and_clubs(cards, changes):
    scene = table(dealer=parse_cards(cards))
    assert (draw_table(scene) != draw_table(scene._replace(four_colour=True))) == changes


@pytest.mark.parametrize(
    "other",
    [
        table(seat(hand("Qh 7c", active=True))),
        table(seat(hand("Qh 7c", doubled=True))),
        table(seat(hand("Qh 7c", outcome=Outcome.WIN))),
        table(seat(hand("Qh 7c"), stake=500)),
        table(seat(hand("Qh 7c"), net_label="0")),
        table(seat(hand("Qh 7c"), tags=TAGS)),
        table(seat(hand("Qh 7c")), shoe_left=0.3),
        table(seat(hand("Qh 7c")), dealer_outcome=Outcome.BUST),
    ],
)
def test_each_part_of_a_scene_shows(other):
    assert draw_table(other) != draw_table(table(seat(hand("Qh 7c"))))


def test_threads_draw_the_same_frames():
    many = [table(*[seat(hand("Qh 7c"), names=(f"Player {number}",))] * (number % 8)) for number in range(32)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw_table, many)) == list(map(draw_table, many))


def test_drawing_does_not_load_numpy():
    modules = "bot.picture.table, bot.picture.emoji, bot.picture.replay.motion, bot.features.learning.picture"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"], check=True)
