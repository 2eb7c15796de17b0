"""The figures in /stats count each decision as its review does."""

import pytest

from tests.features.standings.test_seasons import end_season
from tests.support import drilling
from tests.support.casino import alt_text, private, text
from tests.support.panels import WIN, play, says

STAND_ON_10 = "6 7 4 T"


@pytest.mark.parametrize("is_practice", ["no", "yes"])
@pytest.mark.parametrize("cards", [STAND_ON_10, WIN])
async def test_a_hinted_move_counts_nowhere_right_or_wrong(casino, cards, is_practice):
    await casino.set_house(practice=is_practice)
    await play(casino, cards, "Hint, Stand")
    assert "left out of your accuracy" in private(await casino.press(casino.ana, "Review"))
    assert "%" not in await says(casino, casino.ana, "stats")
    assert "No leaks so far" in text(await drilling.train(casino, "chart"))


async def test_play_for_chips_is_never_called_practice_even_in_a_later_season(casino):
    await play(casino, STAND_ON_10)
    assert "Accuracy **0.0%** (0 of 1)" in (said := await says(casino, casino.ana, "stats"))
    await end_season(casino)
    assert "practice" not in said + await says(casino, casino.ana, "stats")


async def test_drills_and_practice_tables_are_counted_apart_from_chips(casino):
    await play(casino, WIN)
    await casino.set_house(practice="yes")
    await play(casino, STAND_ON_10)
    await drilling.finish(casino, await drilling.train(casino))
    said = await says(casino, casino.ana, "stats")
    assert "Accuracy **100.0%** (1 of 1)" in said and "In drills and practice: **90.9%** right (10 of 11)" in said


async def test_a_double_that_was_too_dear_is_no_right_move_in_a_row(casino):
    await play(casino, WIN)
    await play(casino, "6 6 5 T T T", "Hit", bet="all")
    assert "✗" in private(await casino.press(casino.ana, "Review"))
    await play(casino, WIN)
    assert "Most right in a row: 1" in alt_text(await casino.slash(casino.ana, "stats"))
