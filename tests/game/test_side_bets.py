from itertools import permutations

import pytest

from bot.game.cards import parse_cards
from bot.game.side_bets import SideBet, side_net, side_win


def pays(bet, cards):
    return side_net(bet, side_win(bet, *cards), 1)


@pytest.mark.parametrize(
    ("cards", "net"),
    [("8h 8h 2c", 25), ("8h 8d 2c", 12), ("8s 8c 2c", 12), ("8h 8s 2c", 6), ("Kh Qh 2c", -1), ("8h 2c 8h", -1)],
)
def test_perfect_pairs(cards, net):
    assert pays(SideBet.PERFECT_PAIRS, parse_cards(cards)) == net


@pytest.mark.parametrize(
    ("cards", "net"),
    [
        ("7h 7h 7h", 100),
        ("9s Ts Js", 40),
        ("7h 7h 7s", 30),
        ("As 2h 3h", 10),
        ("Qs Kh Ah", 10),
        ("2d 9d Kd", 5),
        ("9d 9d Kd", 5),
        ("Kd Ad 2d", 5),
        ("Ks Ah 2h", -1),
        ("Ts Qh Kh", -1),
        ("8s 8h 9h", -1),
    ],
)
def test_21_plus_3_in_any_order(cards, net):
    assert {pays(SideBet.TWENTY_ONE_THREE, order) for order in permutations(parse_cards(cards))} == {net}
