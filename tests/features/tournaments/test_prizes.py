"""The pool is paid to the last hundredth, whatever the field."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from bot.features.tournaments.rules.prizes import results, shares
from bot.features.tournaments.store.entrants import Entrant
from bot.store.casinos.players import Player


def test_prizes_reach_further_down_as_the_field_grows():
    paid = {field: len(shares(field)) for field in (2, 4, 7, 8, 15, 100, 500)}
    assert paid == {2: 1, 4: 2, 7: 3, 8: 3, 15: 4, 100: 14, 500: 64}


@given(st.integers(2, 500), st.integers(0, 10**14), st.integers(1, 600), st.randoms(use_true_random=False))
def test_the_whole_pool_is_paid_and_a_better_place_never_wins_less(field, pool, spread, random):
    entrants = [Entrant(Player(n), has_played=True, score=random.randrange(spread)) for n in range(field)]
    placed = results(entrants, pool)
    assert sum(each.prize for each in placed) == pool
    for above, below in pairwise(placed):
        assert above.prize >= below.prize - (above.rank != below.rank)
        assert (above.rank == below.rank) == (above.stack == below.stack)


@given(st.integers(2, 500), st.integers(0, 10**14), st.data())
def test_those_who_played_share_the_whole_pool_however_few_they_are(field, pool, data):
    playing = data.draw(st.integers(1, field))
    placed = results([Entrant(Player(n), has_played=n < playing, score=n) for n in range(field)], pool)
    assert sum(each.prize for each in placed if each.player.id < playing) == pool
    assert all(each.rank > playing and not each.prize for each in placed if each.player.id >= playing)
