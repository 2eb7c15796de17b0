from collections import Counter
from random import Random

from pytest import approx

from bot.game.cards import DECK
from bot.game.rules import parse_rules
from bot.odds.openings import round_value
from bot.odds.simulation import BATCH_ROUNDS, Batch, Tally, _LazyShoe, batches, play_batch

RULES = parse_rules("decks=1,penetration=85,hands=2,resplit_aces=yes,surrender=late,peek=no,charlie=5")


def test_batches_cover_the_run():
    assert list(batches(BATCH_ROUNDS + 1, seed=9)) == [Batch(9, 0, BATCH_ROUNDS), Batch(9, 1, 1)]


def test_a_tally_of_two_wins_and_two_losses():
    tally = Tally(2, 200, 20_000).plus(Tally(2, -200, 20_000))
    assert (tally.ev, tally.sd, tally.margin) == approx((0, 1.1547, 1.1316), abs=1e-4)


def test_a_batch_depends_on_its_seed_and_its_number():
    first, again, *others = (play_batch(RULES, Batch(*key, 200)) for key in [(1, 0), (1, 0), (1, 1), (-1, 0)])
    assert first == again
    assert first not in others


def test_play_under_unusual_rules_is_near_the_exact_edge():
    tally = play_batch(RULES, Batch(1, 0, 5_000))
    assert tally.ev == approx(round_value(RULES), abs=2 * tally.margin)


def test_a_shoe_that_runs_dry_deals_the_discards_and_is_then_shuffled():
    shoe = _LazyShoe(1, Random(1))

    def deal(cards):
        shoe.start_round(penetration=85)
        return [shoe.card_at(nth) for nth in range(cards)]

    discards, last_round = deal(44), deal(20)
    assert Counter(discards + last_round[:8]) == Counter(DECK)
    assert len(set(last_round)) == 20
    assert Counter(deal(52)) == Counter(DECK)
