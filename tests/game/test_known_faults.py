"""Faults that players have reported in other blackjack games, or that their published source shows."""

import pytest

from bot.game.chips import chips
from bot.game.hand import Move
from bot.game.payouts import Outcome
from bot.game.round import Decision, IllegalMove
from bot.tables.state import new_seed
from tests.game.scripted import hands, net, offered, play, written


def test_two_aces_and_a_ten_are_a_hard_12_still_in_play():
    hand = play("A 9 A 8 T", "hit").seats[0].hands[0]
    assert (hand.total, hand.is_soft) == (12, False)
    assert offered("A 9 A 8 T", "hit") == "hit stand"


def test_18_against_18_is_a_push():
    assert net("T T 8 8", "stand") == 0


def test_a_blackjack_beats_a_dealers_7_7_7():
    game = play("A T 7 K 9 7 7", "stand", bets=(100, 100))
    assert written(game.dealer) == "7 7 7"
    assert game.payouts()[0].net == chips(150)


def test_two_blackjacks_push():
    assert net("A K K A") == 0


def test_21_on_split_aces_pays_even_money():
    assert net("A T A 9 K 9", "split") == 200


def test_an_insured_19_breaks_even_against_a_blackjack():
    assert net("T A 9 K", "insure") == 0


def test_a_split_says_that_it_costs_a_second_bet():
    game = play("8 6 8 T")
    assert game.seats[0].cost(Move.SPLIT, game.rules) == chips(100)


def test_a_bust_loses_the_stake_once_and_the_dealer_draws_nothing():
    assert net("T 6 6 T K", "hit") == -100


def test_doubling_twice_takes_one_card_and_stakes_200():
    game = play("5 T 6 7 2", "double")
    with pytest.raises(IllegalMove):
        game.decide(Decision(0, 0, Move.DOUBLE))
    assert hands(game) == ["5 6 2"]
    assert game.seats[0].staked == chips(200)


def test_a_win_on_20_nets_20_not_40():
    assert net("T T T 9", "stand", bet=20) == 20


def test_ace_9_is_20_and_beats_19():
    assert net("A T 9 9", "stand") == 100


def test_a_dealers_soft_hand_turns_hard_and_does_not_bust():
    game = play("T 5 8 A T 4", "stand")
    assert written(game.dealer) == "5 A T 4"
    assert game.payouts()[0].outcomes == (Outcome.LOSE,)


@pytest.mark.parametrize("rules", ["soft17=stand", "soft17=hit"])
def test_the_dealer_stands_on_ace_9(rules):
    assert net("T A 9 9", "decline stand", rules) == -100


def test_a_dealers_blackjack_beats_a_three_card_21():
    assert net("7 T 7 7 A", "hit", "peek=no") == -100


def test_standing_on_a_bad_hand_is_no_refund():
    assert net("T T 6 9", "stand") == -100


def test_a_shuffle_has_256_bits_of_seed_and_each_of_them_varies():
    seeds = [int(new_seed(), 16) for _ in range(100)]
    assert all({seed >> bit & 1 for seed in seeds} == {0, 1} for bit in range(256))
