"""The order of a round: the deal, insurance, turns and the dealer's hand."""

import pytest

from bot.game.cards import parse_cards
from bot.game.chips import chips
from bot.game.hand import Move
from bot.game.payouts import Outcome
from bot.game.round import Decision, IllegalMove, Phase, Round
from bot.game.rules import Rules
from tests.game.scripted import hands, net, nets, offered, play, written


def test_cards_go_to_each_seat_the_upcard_each_seat_and_the_hole():
    game = play("2 3 4 5 6 7", bets=(100, 50))
    assert (hands(game, 0), hands(game, 1), written(game.dealer)) == (["2 5"], ["3 6"], "4 7")


def test_each_seat_is_paid_on_its_own_bet():
    assert nets(play("T T A T T 7 K 9", "stand stand", bets=(100, 50, 10))) == [100, -50, 15]


def test_21_stands_by_itself_soft_or_hard():
    assert net("5 T 6 9 T", "hit") == 100
    assert net("A T 5 9 5", "hit") == 100


def test_a_bust_loses_even_if_the_dealer_busts_too():
    assert nets(play("T T 6 6 2 T T T", "hit stand", bets=(100, 100))) == [-100, 100]


def test_a_split_hand_is_played_out_before_the_next_gets_its_card():
    assert hands(play("8 T 8 9 6", "split")) == ["8 6", "8"]
    assert hands(play("8 T 8 9 6 T A", "split hit")) == ["8 6 T", "8 A"]


def test_21_after_a_split_only_pushes_a_dealers_21():
    assert net("K 6 Q 5 A A T", "split") == 0


def test_insurance_is_offered_only_under_an_ace():
    assert offered("T A 9 5") == "insure decline"
    assert "insure" not in offered("T K 9 5")


def test_lost_insurance_costs_half_the_bet_and_the_hand_plays_on():
    assert net("T A T 8", "insure stand", bet=15) == 7.5


@pytest.mark.parametrize("hole", ["K", "5"])
def test_even_money_wins_one_bet_and_stakes_nothing(hole):
    game = play(f"A A K {hole}", "insure")
    assert game.payouts()[0].outcomes == (Outcome.EVEN_MONEY,)
    assert (nets(game), game.seats[0].staked) == ([100], chips(100))


def test_declining_even_money_wins_150_or_pushes():
    assert [net(f"A A K {hole}", "decline") for hole in "5K"] == [150, 0]


def test_a_6_to_5_blackjack_buys_ordinary_insurance():
    assert [net(f"A A K {hole}", "insure", "blackjack=6:5") for hole in "5K"] == [70, 100]


def test_everyone_answers_insurance_in_any_order_before_the_peek():
    game = play("T T A 9 9 K", bets=(100, 100))
    game.decide(Decision(1, 0, Move.INSURE))
    assert (game.phase, [turn.seat for turn in game.turns]) == (Phase.INSURANCE, [0])
    game.decide(Decision(0, 0, Move.DECLINE))
    assert nets(game) == [-100, 0]


@pytest.mark.parametrize(
    "decision",
    [(1, 0, Move.STAND), (2, 0, Move.STAND), (0, 1, Move.STAND), (0, 0, Move.SPLIT), (0, 0, Move.INSURE)],
    ids=["out of turn", "no such seat", "no such hand", "no pair", "no ace"],
)
def test_an_illegal_decision_changes_nothing(decision):
    game = play("T T 9 6 7 8", bets=(100, 100))
    before = game.public()
    with pytest.raises(IllegalMove):
        game.decide(Decision(*decision))
    assert (game.public(), game.drawn) == (before, 6)


def test_together_cards_go_to_whoever_asks_first():
    game = Round(Rules(), [chips(10)] * 2, parse_cards("T T 9 2 3 8 4 5").__getitem__, together=True)
    game.decide(Decision(1, 0, Move.HIT))
    game.decide(Decision(0, 0, Move.HIT))
    assert (hands(game, 0), hands(game, 1)) == (["T 2 5"], ["T 3 4"])
    assert [turn.seat for turn in game.turns] == [0, 1]


def test_nothing_is_paid_before_the_end():
    with pytest.raises(ValueError, match="not over"):
        play("T 9 6 8").payouts()


def test_the_dealers_hand_can_be_revealed_a_card_at_a_time():
    game = play("T 2 9 4 5 T", "stand")
    views = [game.public(shown) for shown in (1, 2, 3, None)]
    assert [written(view.dealer) for view in views] == ["2", "2 4", "2 4 5", "2 4 5 T"]
    assert [view.face_down for view in views] == [True, False, False, False]


def test_no_view_shows_the_hole_card_early():
    assert written(play("T 2 9 4").public(2).dealer) == "2"
