"""Every first deal from a full shoe, with its chance and the value of each move, and what a round is worth in all."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from bot.game.chips import CHIP
from bot.game.hand import Hand, Move, legal_moves
from bot.game.rules import Rules, any_penetration
from bot.odds.hands import hand_number
from bot.odds.nets import nets_under
from bot.odds.outlook import Outlook
from bot.odds.unseen import POINTS, Unseen, blackjack_chance, card_worth, full_shoe, play_chance, without
from bot.odds.values import values_within


class Opening(NamedTuple):
    hand: Hand
    up: int
    unseen: Unseen
    chance: float
    values: dict[Move, float]  # as `move_values` gives them; none for a blackjack


def openings(rules: Rules) -> tuple[Opening, ...]:
    return _openings(any_penetration(rules))


def every_hand_against(up: int, rules: Rules) -> Outlook:
    return Outlook(hand_number([]), up, without(full_shoe(rules.decks), [card_worth(up)]), rules)


# The edge, the chart and the strategy keep their own small results; this only lets them share the work.
@lru_cache(maxsize=2)
def _openings(rules: Rules) -> tuple[Opening, ...]:
    return tuple(opening for up in POINTS for opening in _against(up, rules))


def _against(up: int, rules: Rules) -> Iterator[Opening]:
    outlook = every_hand_against(up, rules)
    for low, high in combinations_with_replacement(POINTS, 2):
        hand = Hand((card_worth(low), card_worth(high)), CHIP)
        unseen, chance = full_shoe(rules.decks), 1.0 if low == high else 2.0
        for card in (*hand.cards, card_worth(up)):
            chance *= unseen[card.points - 1] / sum(unseen)
            unseen = without(unseen, [card])
        values = values_within(outlook, (low, high), up, legal_moves(hand, rules), unseen, rules)
        yield Opening(hand, up, unseen, chance, values)


def round_value(rules: Rules) -> float:
    """Return what a round from a full shoe is worth with perfect play, for each chip bet.

    The house edge is its negative. Insurance never pays from a full shoe.
    """
    return _round_value(any_penetration(rules))


@lru_cache(maxsize=256)
def _round_value(rules: Rules) -> float:
    return sum(opening.chance * _value(opening, rules) for opening in openings(rules))


def _value(opening: Opening, rules: Rules) -> float:
    hand, nets = opening.hand, nets_under(rules)
    if hand.is_blackjack:
        return nets.blackjack.expected(blackjack_chance(opening.up, opening.unseen))
    goes_on = play_chance(opening.up, opening.unseen, rules)
    return goes_on * max(opening.values.values()) + (1 - goes_on) * float(nets.against_blackjack[hand.total])
