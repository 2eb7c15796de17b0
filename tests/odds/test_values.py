"""The figures here are output of Eric Farmer's Blackjack 7.6 (github.com/possibly-wrong/blackjack)."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest import approx

from bot.game.cards import parse_card, parse_cards
from bot.game.hand import Hand, Move, legal_moves
from bot.game.rules import Rules, parse_rules
from bot.odds.unseen import NotInShoe, ShoeTooShort, full_shoe, without
from bot.odds.values import fresh_values, move_values
from tests.game.scripted import play

ONE_DECK = "decks=1,soft17=hit,das=no"


def fresh(cards, up, rules="", hands_held=1):
    return fresh_values(Hand(parse_cards(cards), 100, hands_held > 1), parse_card(up), parse_rules(rules), hands_held)


def against(cards, up, unseen, rules=""):
    return move_values(Hand(parse_cards(cards), 100), parse_card(up), unseen, parse_rules(rules))


def unsplit(values):
    return [values[move] for move in (Move.STAND, Move.HIT, Move.DOUBLE) if move in values]


@pytest.mark.parametrize(
    ("rules", "cards", "up", "figures"),
    [
        ("", "T 6", "T", [-0.5409544390, -0.5346755625, -1.0693511249]),
        ("", "5 6", "A", [-0.6618828414, 0.1475956737, 0.1297098783]),
        ("", "A 7", "2", [0.1240007596, 0.0632893311, 0.1209800359]),
        ("", "A A", "6", [-0.1456985770, 0.1879735208, 0.1907085975]),
        (ONE_DECK, "A 7", "A", [-0.2239091470, -0.1731752676, -0.4146781861]),
        (ONE_DECK, "2 2", "6", [-0.0870262952, 0.0507451946, -0.1740525904]),
    ],
)
def test_stand_hit_and_double_from_a_full_shoe(rules, cards, up, figures):
    assert unsplit(fresh(cards, up, rules)) == approx(figures, abs=1e-9)


@pytest.mark.parametrize(
    ("rules", "unseen", "cards", "up", "figures"),
    [
        ("", (2, 3, 3, 1, 2, 1, 2, 3, 4, 7), "2 T", "A", [-0.6533422938, -0.2967483989, -0.6365567143]),
        ("", (5, 3, 6, 7, 7, 5, 7, 5, 4, 23), "4 8", "T", [-0.5465057188, -0.4111413264, -0.8714621743]),
        ("soft17=hit", (3, 2, 1, 2, 2, 0, 2, 2, 2, 10), "A 2 4 4 8", "T", [-0.0581669244, -0.6676833689]),
        ("soft17=hit", (2, 3, 6, 3, 5, 6, 5, 2, 6, 18), "A A 4", "7", [-0.4201717744, -0.0084658885]),
    ],
)
def test_stand_hit_and_double_from_a_depleted_shoe(rules, unseen, cards, up, figures):
    assert unsplit(against(cards, up, unseen, rules)) == approx(figures, abs=1e-9)


@pytest.mark.parametrize(
    ("rules", "cards", "up", "to_2_3_and_4_hands", "tolerance"),
    [
        ("", "8 8", "T", [-0.4831990995, -0.4760533158, -0.4748937508], 2e-4),
        ("", "2 2", "6", [0.2083965723, 0.2356309661, 0.2401635792], 2e-4),
        ("", "T K", "A", [0.1526208099, -0.1086239854, -0.2667284303], 2e-4),
        ("", "A A", "A", [0.1271437957] * 3, 1e-9),
        (ONE_DECK, "9 9", "6", [0.3400872640, 0.3501522843, 0.3506181159], 0.015),
        (ONE_DECK, "2 2", "T", [-0.4589322008, -0.4740747028, -0.4748902978], 0.015),
    ],
)
def test_splits(rules, cards, up, to_2_3_and_4_hands, tolerance):
    values = [fresh(cards, up, f"{rules},hands={most}")[Move.SPLIT] for most in (2, 3, 4)]
    assert values == approx(to_2_3_and_4_hands, abs=tolerance)


def test_hands_already_held_use_up_resplits():
    assert fresh("8 8", "6", "hands=3", hands_held=2) == fresh("8 8", "6", "hands=2")


@pytest.mark.parametrize("cards", ["8 8", "A A", "8 A", "A 8", "5 6", "5 6 2", "A K", "T 6 9"])
@pytest.mark.parametrize("hands_held", [1, 2, 3])
def test_exactly_the_legal_moves_are_valued(cards, hands_held):
    rules = "surrender=late,resplit_aces=yes,das=no"
    legal = legal_moves(Hand(parse_cards(cards), 100, hands_held > 1), parse_rules(rules), hands_held)
    assert tuple(fresh(cards, "9", rules, hands_held)) == legal


def test_the_answer_is_the_same_whatever_the_hole_card_is():
    def hint(hole):
        view = play(f"T T 6 {hole}").public()
        return move_values(view.seats[0].hands[0], view.dealer[0], without(full_shoe(6), view.cards), Rules())

    assert all(hint(hole) == fresh("T 6", "T") for hole in "23456789T")


def test_a_caller_cannot_spoil_the_cache():
    fresh("T 6", "9").clear()
    assert fresh("6h Ks", "9d", "penetration=50")


def test_threads_get_the_same_answers():
    def value(up):
        return against("7 7", up, full_shoe(2))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(value, "23456789TA")) == list(map(value, "23456789TA"))


def test_a_hand_that_no_shoe_could_deal():
    with pytest.raises(NotInShoe):
        fresh("2 2 2 2", "2", "decks=1")


@pytest.mark.parametrize(
    ("cards", "up", "unseen"),
    [
        ("T 6", "T", (0,) * 10),
        ("T 9", "T", (0, 0, 0, 0, 0, 0, 0, 0, 0, 1)),
        ("T 6", "2", (0, 4, 0, 0, 0, 0, 0, 0, 0, 0)),
        ("T 6", "T", (30, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
        ("9 9", "6", (0, 0, 0, 0, 0, 0, 0, 0, 0, 3)),
    ],
    ids=["no cards", "only the hole card", "none for the dealer", "no peek could pass", "none for a second hand"],
)
def test_a_shoe_that_could_run_out_has_no_answer(cards, up, unseen):
    with pytest.raises(ShoeTooShort):
        against(cards, up, unseen)
