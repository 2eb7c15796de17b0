"""Nothing speaks of one thing in the plural, or as a range."""

import re

import pytest

from bot.ui.words import LANGUAGES, Words
from scripts.translations import read
from tests.features.crowd.test_crowd import choose, gather
from tests.support import drilling
from tests.support.casino import parts, private, text
from tests.support.panels import WIN, play, says

pytestmark = pytest.mark.usefixtures("any_edge")


@pytest.mark.parametrize(
    ("moves", "said"), [("Stand", ("this mistake costs", "Move: ")), ("Hit, Stand", ("these mistakes", "Moves: "))]
)
async def test_a_reviews_mistakes_and_moves(casino, moves, said):
    await play(casino, "6 7 4 T 2", moves)
    review = private(await casino.press(casino.ana, "Review"))
    assert all(each in review for each in said)


async def test_a_shoe_of_one_round(casino):
    await casino.set_house(penetration=0)
    await play(casino, WIN)
    assert "shoe of round 1*" in await says(casino, casino.ana, "fair")
    (offered,) = await casino.ana.autocomplete(casino.channel, "fair", "shoe", "")
    assert offered["name"].endswith("· #1")


async def test_a_table_with_one_size_of_bet(casino):
    await casino.set_house(min_bet=5000, max_bet=5000)
    assert "Every bet here is 50 chips." in await says(casino, casino.ana, "blackjack", bet="60")
    await casino.slash(casino.ana, "blackjack")
    form = (await casino.press(casino.ana, "Bet…")).modal
    assert parts(form)[0]["description"] == "Every bet here is 50."
    assert "Bets of 50" in casino.text() and "Bets of 50" in await says(casino, casino.ana, "rules")


async def test_a_crowds_only_winner(casino):
    await choose(casino, await gather(casino, WIN, [10]), "Stand")
    await casino.finish()
    assert "Biggest win: fan0" in casino.text()


async def test_a_drills_only_mistake_and_leak(casino):
    shown = await drilling.train(casino)
    await drilling.tap(casino, shown, drilling.worst(shown))
    await drilling.finish(casino, shown)
    assert "The mistake cost" in text(shown)
    assert "Your costliest leak*" in text(await drilling.train(casino, "chart"))


async def test_a_leaderboard_of_one_page_and_a_prize_for_one(casino):
    await play(casino, WIN)
    assert "Page" not in await says(casino, casino.ana, "leaderboard")
    await casino.slash(casino.ben, "tournament", buy_in="10", players=2)
    assert "The winner takes it all." in casino.text()


async def test_figures_that_have_not_moved(casino):
    shown = (await casino.slash(casino.admin, "casino economy")).response
    described = [item["description"] for part in parts(shown) for item in part.get("items", ())]
    assert described and not re.search(r"(\d+) ?– ?\1\b", " ".join([text(shown), *described]))


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each not in ("en", "ja")])
def test_each_language_with_a_plural_has_a_singular_for_them(language):
    for one in ("On average, this mistake costs {cost}.", "Biggest win: {winners}", "Move: {moves}"):
        said = (Words(language).ngettext(*read(language)[one].id, n, cost=1, winners=1, moves=1) for n in (1, 3))
        assert len(set(said)) == 2
