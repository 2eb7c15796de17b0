"""Each rule of a table, as the hands that it changes."""

import pytest

from bot.game.payouts import Outcome
from bot.game.rules import CHOICES, BadRule, Rules, parse_rules
from bot.game.shoe import Shoe
from tests.game.scripted import hands, net, nets, offered, play, written


def test_the_default_rules():
    assert parse_rules("") == parse_rules(
        "decks=6,soft17=stand,blackjack=3:2,double=any,das=yes,hands=3,resplit_aces=no,surrender=no,peek=yes,"
        "charlie=off,penetration=75"
    )


def test_every_value_is_written_as_it_is_read():
    for name, choices in CHOICES.items():
        assert [Rules().changed({name: word}).written()[name] for word in choices] == list(choices)


def test_case_and_spaces_do_not_matter():
    assert parse_rules(" Decks = 1, SOFT17=hit ") == Rules(decks=1, soft17="hit")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("decks=9", "decks must be 1 to 8"),
        ("hands=0", "hands must be"),
        ("penetration=86", "0 to 85"),
        ("jokers=2", "no rule 'jokers'"),
        ("das", "needs a value"),
        ("decks=1,decks=2", "given twice"),
    ],
)
def test_a_bad_rule_says_what_is_wrong(text, complaint):
    with pytest.raises(BadRule, match=complaint):
        parse_rules(text)


@pytest.mark.parametrize("decks", [1, 6, 8])
def test_a_shoe_holds_52_cards_a_deck(decks):
    assert Shoe("00" * 32, decks).size == 52 * decks


def test_the_cut_card_comes_out_at_the_penetration():
    shoe = Shoe("00" * 32, 6)
    assert not shoe.is_spent(233, penetration=75)
    assert shoe.is_spent(234, penetration=75)
    assert shoe.is_spent(4, penetration=0)


def test_the_dealer_stands_on_soft_17():
    assert net("T 6 8 A", "stand") == 100


def test_the_dealer_hits_soft_17_but_not_hard_17():
    assert net("T 6 8 A 2", "stand", "soft17=hit") == -100
    assert net("T 6 8 A T", "stand", "soft17=hit") == 100
    assert net("T 2 8 4 A 3", "stand", "soft17=hit") == -100


def test_a_blackjack_pays_3_to_2_or_6_to_5_unrounded():
    assert net("A 9 K 7", bet=15) == 22.5
    assert net("A 9 K 7", rules="blackjack=6:5", bet=11) == 13.2


@pytest.mark.parametrize(
    ("rule", "doubled"),
    [
        ("any", ["5 3", "5 4", "6 4", "6 5", "T 2", "A 8", "A 9"]),
        ("9-11", ["5 4", "6 4", "6 5"]),
        ("10-11", ["6 4", "6 5"]),
    ],
)
def test_which_hands_may_double(rule, doubled):
    def may_double(hand):
        return "double" in offered("{} 6 {} T".format(*hand.split()), rules=f"double={rule}")

    assert list(filter(may_double, ["5 3", "5 4", "6 4", "6 5", "T 2", "A 8", "A 9"])) == doubled


def test_a_double_wins_loses_and_pushes_twice_the_bet():
    assert [net(f"6 T 5 8 {card}", "double") for card in "T27"] == [200, -200, 0]


def test_three_cards_may_only_hit_or_stand():
    assert offered("2 6 3 T 5", "hit", "surrender=late") == "hit stand"


def test_double_after_split():
    assert offered("8 6 8 T 3", "split") == "hit stand double"
    assert offered("8 6 8 T 3", "split", "das=no") == "hit stand"
    assert net("8 T 8 7 3 T 2 9", "split double double") == 400


def test_any_two_ten_value_cards_split():
    assert "split" in offered("K 6 T 9")


@pytest.mark.parametrize("most", [1, 2, 3, 4])
def test_pairs_split_up_to_the_most_hands(most):
    cards, splits, rules = "8 6 8 T" + " 8" * (most - 1), "split " * (most - 1), f"hands={most}"
    assert len(hands(play(cards, splits, rules))) == most
    assert "split" not in offered(cards, splits, rules)


def test_split_aces_get_one_card_each_and_are_not_resplit():
    assert hands(play("A T A 7 A 2", "split")) == ["A A", "A 2"]
    assert net("A T A 7 A 2", "split") == -200


def test_resplit_aces_may_split_or_stand_but_not_draw():
    assert offered("A T A 7 A", "split", "resplit_aces=yes") == "stand split"
    assert hands(play("A T A 7 A 9 A 8", "split split", "resplit_aces=yes")) == ["A 9", "A A", "A 8"]


def test_an_ace_dealt_to_a_split_hand_plays_on():
    assert offered("5 T 5 7 A", "split") == "hit stand double"


def test_surrender_gives_up_half_and_the_dealer_draws_nothing():
    assert "surrender" not in offered("T T 6 5")
    assert net("T T 6 5", "surrender", "surrender=late", bet=15) == -7.5


def test_surrender_comes_after_the_peek_and_never_after_a_split():
    assert net("T T 6 A", rules="surrender=late") == -100
    assert "surrender" not in offered("8 T 8 9 7", "split", "surrender=late")


def test_the_peek_ends_the_round_before_anyone_doubles():
    assert net("6 T 5 A") == -100
    assert net("6 A 5 T", "decline") == -100


def test_with_no_hole_card_the_dealer_shows_one_card_until_all_have_played():
    view = play("6 T 5", rules="peek=no").public()
    assert (written(view.dealer), view.face_down) == ("T", False)


def test_with_no_hole_card_a_blackjack_takes_doubles_splits_and_surrenders_whole():
    assert net("6 T 5 T A", "double", "peek=no") == -200
    assert net("8 T 8 T T A", "split stand stand", "peek=no") == -200
    assert net("T T 6 A", "surrender", "peek=no,surrender=late") == -100
    assert net("T T 6 2", "surrender", "peek=no,surrender=late") == -50


def test_with_no_hole_card_a_blackjack_waits_only_on_an_ace_or_a_ten():
    assert net("A 9 K", rules="peek=no") == 150
    assert net("A T K 2", rules="peek=no") == 150
    assert net("A T K A", rules="peek=no") == 0


def test_with_no_hole_card_insurance_is_settled_even_after_a_bust():
    assert net("T A 6 T K", "insure hit", "peek=no") == 0
    assert net("T A 6 T 2", "insure hit", "peek=no") == -150


@pytest.mark.parametrize("cards", [5, 6, 7])
def test_a_charlie_wins_at_once(cards):
    game = play("2 T 2 T" + " 2" * (cards - 2), "hit " * (cards - 2), f"charlie={cards}")
    assert game.payouts()[0].outcomes == (Outcome.CHARLIE,)
    assert nets(game) == [100]


def test_five_cards_are_nothing_special_without_the_rule():
    assert net("2 T 2 T 2 2 2", "hit hit hit stand") == -100


def test_a_bust_on_the_fifth_card_is_no_charlie():
    assert net("2 T 3 T 4 5 T", "hit hit hit", "charlie=5") == -100


def test_a_charlie_beats_21_but_not_a_blackjack():
    assert nets(play("2 T 5 2 9 6 2 2 2 T", "hit hit hit stand", "charlie=5", bets=(100, 100))) == [100, -100]
    assert net("2 T 2 2 2 2 A", "hit hit hit", "charlie=5,peek=no") == -100


def test_a_split_hand_can_make_a_charlie():
    game = play("2 T 2 T 3 2 3 2 T", "split hit hit hit stand", "charlie=5")
    assert game.payouts()[0].outcomes == (Outcome.CHARLIE, Outcome.LOSE)
