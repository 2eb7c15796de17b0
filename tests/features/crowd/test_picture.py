from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.crowd.picture.layout import MAX_HANDS, arrange_crowd
from bot.features.crowd.picture.table import draw_crowd
from bot.features.crowd.picture.votes import key_names, segment_widths
from bot.game.cards import parse_cards
from bot.game.hand import Move
from bot.game.payouts import Outcome
from bot.picture.art.felt import WIDTH
from bot.picture.scene import Caption, CrowdScene, SharedHand, Vote, Winner
from tests.picture.scenes import CLOTH, hand, opened

PLAYERS = Caption("1,000 players", "1,000")
WINNERS = (Winner(("Ana",), "+150"), Winner(("W" * 32,), "+1,000,000.5"), Winner(("猫", "Дмитрий"), "+20"))
LOWEST, HIGHEST = 476, 360  # where the hands must end: with nothing below them, and over both votes and winners


def held(cards, holders=100, **more):
    return SharedHand(hand(cards, **more), f"{holders:,}", holders / 1000)


def vote(move, voters, name=None):
    return Vote(move, name or move.name.title(), str(voters), voters / 1000)


def crowd(*hands, **more):
    return CrowdScene(CLOTH, PLAYERS, (*parse_cards("Ks"), None), "10", hands=hands)._replace(**more)


VOTES = (vote(Move.HIT, 600), vote(Move.STAND, 300), vote(Move.DOUBLE, 99), vote(Move.SURRENDER, 1))


@pytest.mark.parametrize(
    "scene",
    [
        CrowdScene(CLOTH, PLAYERS),
        crowd(),
        crowd(held("8s 8h", 1000, active=True)),
        crowd(held("8s 3d", active=True), held("8h")),
        crowd(held("As " * 21), held("As 2h"), votes=VOTES, winners=WINNERS),
        crowd(*[held("8s Qh 3d Kc", outcome=Outcome.BUST)] * 40, votes=VOTES, winners=WINNERS),
    ],
    ids=["betting", "no hands", "one hand", "split", "longest hand", "forty hands"],
)
def test_a_frame_is_a_small_jpeg_of_the_tables_size(scene):
    data = draw_crowd(scene)
    assert (opened(data).format, opened(data).size) == ("JPEG", (640, 480))
    assert len(data) < 70_000


@pytest.mark.parametrize(
    "other",
    [
        crowd(held("Qh 7d")),
        crowd(held("Qh 7c", active=True)),
        crowd(held("Qh 7c", doubled=True)),
        crowd(held("Qh 7c", outcome=Outcome.WIN)),
        crowd(held("Qh 7c")._replace(holders="101")),
        crowd(held("Qh 7c")._replace(share=0.5)),
        crowd(held("Qh 7c"), players=Caption("999 players", "999")),
        crowd(held("Qh 7c"), dealer_outcome=Outcome.BUST),
        crowd(held("Qh 7c"), votes=VOTES),
        crowd(held("Qh 7c"), winners=WINNERS),
        crowd(held("Qh 7c"), four_colour=True),
    ],
)
def test_each_part_of_a_scene_shows(other):
    assert draw_crowd(other) != draw_crowd(crowd(held("Qh 7c")))


@settings(max_examples=60, deadline=None)
@given(st.lists(st.integers(1, 14), min_size=1, max_size=14), st.integers(HIGHEST, LOWEST))
def test_hands_keep_clear_of_each_other_and_show_every_index(counts, bottom):
    layout = arrange_crowd([held("As " * count) for count in counts], bottom)
    assert (layout.rest is None) == (len(layout.places) == len(counts))
    for _, fan, _, floor in layout.places:
        assert fan.width / 2 <= fan.x <= WIDTH - fan.width / 2
        assert layout.plan.dealer.height + 12 <= fan.y - fan.size.height / 2 < floor <= bottom
        assert all(over - under >= fan.size.corner - 1 for (under, _), (over, _) in pairwise(fan.places()))
    for one, other in combinations(layout.places, 2):
        assert one.bottom != other.bottom or other.fan.x - one.fan.x >= (one.fan.width + other.fan.width) / 2


def test_hands_that_all_fit_keep_their_order():
    hands = [held("8s 8h 2d", 100 - number, active=number % 2 == 1) for number in range(MAX_HANDS)]
    assert [place.shared for place in arrange_crowd(hands, HIGHEST).places] == hands


def test_a_hand_that_may_act_is_shown_however_few_hold_it():
    last = held("8s 2d", 1, active=True)
    assert last in [place.shared for place in arrange_crowd([*[held("8s Kd")] * 12, last], LOWEST).places]


def test_hands_that_are_left_out_are_counted():
    assert draw_crowd(crowd(*[held("8s Kd")] * 12)) != draw_crowd(crowd(*[held("8s Kd")] * 13))


@pytest.mark.parametrize("scene", [CrowdScene(CLOTH, PLAYERS), crowd(held("Qh 7c"))], ids=["betting", "playing"])
def test_a_caption_that_the_font_lacks_gives_way_to_its_symbol(scene):
    japanese, bare = Caption("300人", "300"), Caption("300", "")
    assert draw_crowd(scene._replace(players=japanese)) == draw_crowd(scene._replace(players=bare))


def test_the_bar_follows_the_votes_and_shows_a_lone_voter():
    hit, stand, _, surrender = segment_widths(VOTES)
    assert hit / stand == pytest.approx(2, abs=0.1)
    assert surrender >= 8


def test_a_move_that_nobody_chose_is_not_shown():
    assert draw_crowd(crowd(votes=(*VOTES, vote(Move.SPLIT, 0)))) == draw_crowd(crowd(votes=VOTES))


def test_the_least_chosen_moves_lose_their_names_first():
    votes = [vote(Move.HIT, 10, "Noch eine Karte nehmen"), vote(Move.STAND, 990, "Keine weitere Karte nehmen")]
    assert key_names(votes) == ["", "Keine weitere Karte nehmen"]


def test_a_move_that_the_font_cannot_name_has_only_its_mark():
    assert key_names([vote(Move.HIT, 10, "ヒット"), vote(Move.STAND, 10, "Хватит")]) == ["", "Хватит"]
