import re

import pytest

from bot.demo.plans import CROWD_ROUNDS_UNASKED, PLACES_KEPT_SECONDS
from bot.ui.words import Words
from tests.support.casino import text


@pytest.fixture
def guests():
    return 10


def said(evening):
    return "\n".join(map(text, evening.casino.messages()))


def crowd_hands(evening):
    return [line for line in said(evening).splitlines() if "Crowd ×" in line]


async def until_it_says(evening, words, within):
    await evening.until(lambda: words in said(evening), within)


@pytest.mark.parametrize("guests", [40])
async def test_a_crowd_gathers_at_a_human_pace_and_splits(evening, casino, stacker):
    stacker("8 T 8 9 3 T T T T T")
    await casino.slash(evening.ana, "crowd", bet="100")
    await evening.wait(3)
    assert 2 < int(re.search(r"(\d+) players have bet", said(evening))[1]) < 40
    await until_it_says(evening, "Chosen so far: 42 of 43", within=25)
    await casino.press(evening.ana, "Stand")
    await until_it_says(evening, "🗳️", within=3)
    assert all(re.search(rf"\d+ {voted}", said(evening)) for voted in ("stood", "split"))
    assert len(crowd_hands(evening)) > 1
    await evening.until(lambda: evening.offers("Rebet"), within=40)
    assert "Biggest win" in said(evening)


async def test_guests_bet_different_amounts_and_keep_quiet(evening, casino):
    await casino.slash(evening.ana, "crowd")
    posted = len(casino.messages())
    await until_it_says(evening, "12 players have bet", within=8)
    assert len(casino.messages()) == posted
    assert {await casino.balance(each) for each in evening.guests} > {990, 950, 900}


async def test_some_of_a_crowd_take_insurance(evening, casino, stacker):
    stacker("T A 9 8")
    await casino.slash(evening.ana, "crowd")
    await until_it_says(evening, "took insurance", within=30)
    assert "took no insurance" in said(evening)


async def test_a_crowd_plays_a_few_rounds_for_a_watcher_and_then_waits_for_a_bet(evening, casino, stacker):
    stacker(*["A 9 K 9"] * (CROWD_ROUNDS_UNASKED + 1))
    await casino.slash(evening.ana, "crowd")
    await until_it_says(evening, f"Round {CROWD_ROUNDS_UNASKED}", within=90)
    await evening.wait(30)
    assert f"Round {CROWD_ROUNDS_UNASKED}" in said(evening)
    await casino.press(evening.ana, "Bet 10")
    await until_it_says(evening, "Crowd ×13", within=20)


async def test_a_crowd_plays_at_a_practice_table(evening, casino, stacker):
    stacker("A 9 K 9")
    await casino.set_house(practice="yes")
    await casino.slash(evening.ana, "crowd")
    await until_it_says(evening, "Crowd ×12", within=25)


async def test_a_watcher_sees_a_qualifier_a_final_and_the_prizes(evening, casino):
    await casino.slash(evening.ana, "tournament", buy_in="100", rounds=2, players=12, play=False)
    await until_it_says(evening, "The qualifier is open", within=45)
    await until_it_says(evening, "Tournament round 1 of 2", within=60)
    await until_it_says(evening, "Final standings", within=120)
    assert re.search("🏆.*wins", said(evening))
    assert sum([await casino.balance(each) for each in (*evening.friends, *evening.guests)]) == 12_000


async def test_a_newcomer_qualifies_among_the_guests_and_is_called_to_the_final(evening, casino, stacker):
    stacker("A 9 K 9", *["T T 9 T"] * 8)
    await casino.slash(evening.ana, "tournament", rounds=1, players=9)
    await evening.until(lambda: evening.offers("Play"), within=45)
    sat = await casino.press(evening.ana, "Play")
    await casino.press(evening.ana, "Bet 100", on=sat.followups[0] if sat.followups else sat.response)
    await until_it_says(evening, "Tournament round 1 of 1", within=25)
    assert any(evening.ana.id in each.ping_user_ids for each in evening.channel.messages(evening.ana))
    await until_it_says(evening, f"Waiting for {evening.ana.mention}.", within=5)


@pytest.mark.parametrize(("friends", "guests", "places"), [(2, 40, 20), (6, 0, 7), (2, 0, 3)])
async def test_a_sign_up_keeps_places_for_a_second_and_a_third_person(evening, casino, places):
    await casino.slash(evening.ana, "tournament", players=places)
    await evening.wait(PLACES_KEPT_SECONDS - 1)
    assert f"({places - 2}/{places})" in said(evening)
    await casino.press(evening.ben, "Join")
    await evening.wait(1)
    assert f"({places - 1}/{places})" in said(evening)
    await evening.until(lambda: "Signed up" not in said(evening), within=15)


async def test_guests_sign_up_ahead_of_a_set_start(evening, casino):
    await casino.slash(evening.ana, "tournament", start="in 2h", play=False)
    await until_it_says(evening, "(12/500)", within=15)


async def test_guests_find_a_large_tournament_in_another_language(evening, casino):
    await casino.set_house(language="ja")
    await casino.slash(evening.ana, "tournament", players=9, play=False)
    await evening.until(lambda: evening.offers(Words("ja")("Play")), within=45)


async def test_guests_leave_small_tournaments_and_seats_to_the_friends(evening, casino):
    await casino.press(evening.ana, "Bet 100")
    await casino.slash(evening.ben, "tournament", play=False)
    await evening.wait(13)
    assert "(2/7)" in said(evening)
    assert not any(each.mention in said(evening) for each in evening.guests)
