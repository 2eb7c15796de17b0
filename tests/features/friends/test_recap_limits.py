"""An evening of any length, and a recap of any size."""

import io

import pytest
from PIL import Image

from bot.features.friends.messages.recap import recap_message, recap_picture
from bot.features.friends.rules import evenings, recaps
from bot.features.friends.rules.recaps import Finish, Recap
from bot.features.friends.store.evenings import Part
from bot.game.chips import MAX_CHIPS
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.ui.words import LANGUAGES, Words
from tests.support.casino import parts


def finish(nth, net=0, name="*" * 32, **graded):
    return Finish(nth + 1, Player(9 * 10**18 + nth, name), Part(nth, 3, net, [(nth, 0), (nth + 3, net)], **graded))


def test_a_course_stays_short_and_keeps_its_ends_and_its_whole_span():
    course = [(0, 0)]
    for nth in range(1, 10_001):
        course = evenings._extended(course, nth, -nth)
        assert len(course) <= evenings.MAX_POINTS and (course[0], course[-1]) == ((0, 0), (nth, -nth))
    assert {nth // 1000 for nth, _ in course} >= set(range(10))


def test_a_course_is_level_while_its_player_sits_out():
    assert evenings._extended([(0, 0), (1, 5)], 9, 7) == [(0, 0), (1, 5), (8, 5), (9, 7)]


def test_a_few_right_decisions_do_not_beat_many():
    few, many, most = (finish(0, correct=right, decisions=made) for right, made in ((3, 3), (49, 50), (50, 60)))
    assert recaps._best_played([few, many, most]) == [many]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_table_that_never_emptied_has_a_recap_that_fits(language):
    _, everyone = Words(language), [finish(nth, MAX_CHIPS - 50 - nth, decisions=9, correct=8) for nth in range(500)]
    recap = Recap(5000, everyone, None, everyone, everyone, None, [])
    chart = recap_picture(_, recap, House())
    made = parts({"components": recap_message(_, 1, recap, chart).view.to_components()})
    said = "".join(part.get("content", "") for part in made)
    assert 3800 < len(said) <= 4000 and "…" in said
    assert Image.open(io.BytesIO(chart.content)).width == 640


def test_an_evening_of_nothing_but_pushes_can_be_drawn():
    level = [finish(nth, name="名前") for nth in range(2)]
    assert recap_picture(Words(), Recap(4, level, None, [], level, None, []), House()).content
