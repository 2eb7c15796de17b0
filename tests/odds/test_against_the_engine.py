"""Every order of a tiny shoe, played through the engine, gives exactly the values that are calculated."""

from collections import defaultdict
from statistics import fmean

import pytest
from pytest import approx

from bot.game.cards import parse_cards
from bot.game.chips import CHIP
from bot.game.hand import Move
from bot.game.round import Decision, Round
from bot.game.rules import parse_rules
from bot.odds.unseen import POINTS, bust_chance
from bot.odds.values import move_values


def orders(cards):
    if not cards:
        yield ()
    for card in dict.fromkeys(cards):
        rest = list(cards)
        rest.remove(card)
        yield from ((card, *order) for order in orders(rest))


def played(rules, shoe, moves):
    game = Round(rules, [CHIP], shoe.__getitem__)
    for move in [Move.DECLINE] * (shoe[1].rank == "A") + moves:
        game.decide(Decision(0, game.turns[0].hand, move))
    return game


def best_net(rules, shoes, moves):
    """The mean net after these moves, for a player who goes on as well as what they can see allows."""
    nets, by_view = [], defaultdict(list)
    for shoe in shoes:
        game = played(rules, shoe, moves)
        if game.turns:
            by_view[game.public()].append(shoe)
        else:
            nets.append(game.payouts()[0].net / CHIP)
    for view, alike in by_view.items():
        legal = view.turns[0].moves
        choices = [Move.SPLIT] if Move.SPLIT in legal else legal  # a split's value assumes every resplit
        nets += [max(best_net(rules, alike, [*moves, move]) for move in choices)] * len(alike)
    return fmean(nets)


@pytest.mark.parametrize("peek", ["yes", "no"])
@pytest.mark.parametrize(
    ("rules", "deal", "unseen"),
    [
        ("surrender=late", "T T 3", "A A 5 5 T T"),
        ("surrender=late,soft17=hit", "9 A 5", "A 6 6 T T T"),
        ("charlie=5", "4 T 5", "A 2 2 2 T T"),
        ("charlie=5", "A A 2", "2 2 2 T T T T"),
        ("hands=4,resplit_aces=yes", "A T A", "A A A T T T T T T"),
        ("hands=3,resplit_aces=yes", "A A A", "A A 9 9 9 9 9 T"),
        ("hands=4", "9 T 9", "9 9 T T T T T T T T T"),
        ("hands=2,double=10-11", "2 7 2", "9 9 9 9 9 9 9 9 9 T"),
        ("hands=2,das=no", "2 7 2", "9 9 9 9 9 9 9 9 9 T"),
        ("hands=2,charlie=5,das=no", "3 T 3", "4 4 4 4 4 4 4 4 4 4 4 4 A"),
    ],
)
def test_values_are_what_the_engine_pays(rules, deal, unseen, peek):
    rules, deal, unseen = parse_rules(f"{rules},peek={peek}"), parse_cards(deal), parse_cards(unseen)
    shoes = [shoe for order in orders(unseen) if played(rules, shoe := deal + order, []).turns]
    hand = played(rules, shoes[0], []).seats[0].hands[0]
    counts = tuple(sum(card.points == points for card in unseen) for points in POINTS)

    values = move_values(hand, deal[1], counts, rules)

    assert values == approx({move: best_net(rules, shoes, [move]) for move in values}, abs=1e-12)
    busts = [played(rules, shoe, [Move.HIT]).seats[0].hands[0].is_bust for shoe in shoes]
    assert bust_chance(hand, deal[1], counts, rules) == approx(fmean(busts))
