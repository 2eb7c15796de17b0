"""Each player's part of a crowd's round is an ordinary round."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from bot.features.crowd.rules.branches import LETTERS, CrowdRound, crowd_rules
from bot.game.cards import parse_cards
from bot.game.hand import Move
from bot.game.payouts import payout
from bot.game.round import IllegalMove, Phase, Round
from bot.game.rules import Rules
from tests.game.scripted import written
from tests.game.test_random_rounds import tables

PLAYERS = 30


def played(rules, card_at, whims):
    """The finished round, and each player's path through it."""
    game, random, paths = CrowdRound(rules, PLAYERS, card_at), Random(whims), [""] * PLAYERS
    while acting := game.acting:
        chosen = Counter()
        for at, path in enumerate(paths):
            if branch := acting.get(path):
                weights = [{Move.SPLIT: 9, Move.HIT: 3}.get(move, 1) for move in branch.moves]
                paths[at] += LETTERS[random.choices(branch.moves, weights)[0]]
                chosen[paths[at]] += 1
        game.step(chosen)
    return game, paths


def dealt(cards, players=4):
    return CrowdRound(crowd_rules(Rules()), players, parse_cards(cards).__getitem__)


def held(game):
    return {path: [written(hand.cards) for hand in each.seat.hands] for path, each in game.branches.items()}


@pytest.mark.parametrize("is_a_pair", [False, True])
@settings(max_examples=150)
@given(tables())
def test_each_payout_is_the_ordinary_engines_on_the_cards_that_the_player_got(is_a_pair, table):
    rules = crowd_rules(table.rules)
    game, paths = played(rules, lambda nth: table.card_at(0 if is_a_pair and nth == 2 else nth), table.whims)
    assert Counter(paths) == {path: branch.players for path, branch in game.branches.items()}
    for branch in game.branches.values():
        bet = table.bets[0]
        alone = Round(rules, [bet], game.cards_of(branch).__getitem__)
        for decision in branch.made:
            alone.decide(decision)
        assert alone.phase is Phase.OVER
        assert alone.seats[0] == branch.seat_for(bet)
        assert alone.payouts()[0] == payout(branch.seat_for(bet), game.dealer, rules)


def test_everyone_who_needs_a_card_in_a_step_gets_the_same_one():
    game = dealt("5 9 6 T  2  3")
    game.step({"h": 2, "d": 1, "s": 1})
    game.step({"hh": 1, "hs": 1})
    assert held(game) == {"s": ["5 6"], "d": ["5 6 2"], "hs": ["5 6 2"], "hh": ["5 6 2 3"]}


def test_a_split_hand_gets_its_card_only_after_the_choice_that_ends_the_one_before():
    game = dealt("8 9 8 T  2  3")
    game.step({"p": 3, "h": 1})
    assert held(game) == {"p": ["8 2", "8"], "h": ["8 8 2"]}
    game.step({"ps": 2, "ph": 1, "hs": 1})
    assert held(game) == {"ps": ["8 2", "8 3"], "ph": ["8 2 3", "8"], "hs": ["8 8 2"]}


def test_a_crowd_splits_once():
    game = dealt("8 9 8 T  8")
    game.step({"p": 4})
    with pytest.raises(IllegalMove):
        game.step({"pp": 4})
