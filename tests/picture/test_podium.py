import pytest
from PIL import ImageChops

from bot.picture.podium import draw_podium, left_to_right
from bot.picture.scene import Caption, PodiumPlace, PodiumScene
from tests.picture.scenes import opened


def place(rank, **more):
    return PodiumPlace(rank, ("Ana",), "4,250", "2,000")._replace(**more)


def podium(*places):
    return PodiumScene(Caption("40 players", "40"), places)


def with_winner(**more):
    return podium(place(1, **more), place(2), place(3))


@pytest.mark.parametrize("ranks", [(1, 2, 3), (1, 2, 2), (1, 1, 1), (1, 1, 3), (1, 2), (1,)], ids=str)
def test_a_podium_is_a_small_jpeg_of_the_tables_size(ranks):
    data = draw_podium(podium(*(place(rank, names=("Bartholomew the Great",)) for rank in ranks)))
    assert (opened(data).format, opened(data).size) == ("JPEG", (640, 480))
    assert len(data) < 70_000


@pytest.mark.parametrize(("ranks", "order"), [((1, 2, 3), [2, 1, 3]), ((1, 2), [2, 1]), ((1, 1, 3), [1, 1, 3])])
def test_the_winner_stands_in_the_middle_and_joint_winners_together(ranks, order):
    assert [each.rank for each in left_to_right([place(rank) for rank in ranks])] == order


@pytest.mark.parametrize(
    "change", [{"names": ("W" * 32,)}, {"stack": "1,000,000,000,000.5"}, {"prize": "1,000,000,000,000"}, {"prize": ""}]
)
def test_what_is_said_of_the_winner_shows_and_stays_on_the_middle_step(change):
    plain, changed = opened(draw_podium(with_winner())), opened(draw_podium(with_winner(**change)))
    left, _, right, _ = ImageChops.difference(plain, changed).convert("L").point(lambda level: level > 40).getbbox()
    assert 216 <= left < right <= 424


def test_a_name_that_the_font_lacks_gives_way_to_the_next():
    assert draw_podium(with_winner(names=("猫猫", "Ana"))) == draw_podium(with_winner())


def test_one_podium_leaves_no_trace_on_the_next():
    first = draw_podium(podium(place(1), place(2), place(3)))
    draw_podium(podium(place(1), place(2), place(2)))
    assert draw_podium(podium(place(1), place(2), place(3))) == first
