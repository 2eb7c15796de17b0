"""The side bets, which are settled on a player's first two cards and the dealer's upcard.

To add one, add it to `SideBet`. mypy, or a check at import, then fails at each place that has to know of it.
"""

from enum import StrEnum
from typing import assert_never

from bot.exhaustive import covering
from bot.game.cards import RANKS, Card


class SideBet(StrEnum):
    PERFECT_PAIRS = "perfect_pairs"
    TWENTY_ONE_THREE = "21+3"


class SideWin(StrEnum):
    PERFECT_PAIR = "perfect pair"
    COLOURED_PAIR = "coloured pair"
    MIXED_PAIR = "mixed pair"
    SUITED_TRIPS = "suited trips"
    STRAIGHT_FLUSH = "straight flush"
    TRIPS = "trips"
    STRAIGHT = "straight"
    FLUSH = "flush"


# What each win pays, to 1.
PAYS = covering(
    SideBet,
    {
        SideBet.PERFECT_PAIRS: {SideWin.PERFECT_PAIR: 25, SideWin.COLOURED_PAIR: 12, SideWin.MIXED_PAIR: 6},
        SideBet.TWENTY_ONE_THREE: {
            SideWin.SUITED_TRIPS: 100,
            SideWin.STRAIGHT_FLUSH: 40,
            SideWin.TRIPS: 30,
            SideWin.STRAIGHT: 10,
            SideWin.FLUSH: 5,
        },
    },
)

_STRAIGHTS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(12)}  # A-2-3 to Q-K-A


def _pair(first: Card, second: Card) -> SideWin | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return SideWin.PERFECT_PAIR
    return SideWin.COLOURED_PAIR if first.is_red == second.is_red else SideWin.MIXED_PAIR


def _poker_hand(*cards: Card) -> SideWin | None:
    ranks = frozenset(card.rank for card in cards)
    suited = len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return SideWin.SUITED_TRIPS if suited else SideWin.TRIPS
    if ranks in _STRAIGHTS:
        return SideWin.STRAIGHT_FLUSH if suited else SideWin.STRAIGHT
    return SideWin.FLUSH if suited else None


def side_win(bet: SideBet, first: Card, second: Card, upcard: Card) -> SideWin | None:
    """Return the best win that these cards make, or None if the bet loses."""
    match bet:
        case SideBet.PERFECT_PAIRS:
            return _pair(first, second)
        case SideBet.TWENTY_ONE_THREE:
            return _poker_hand(first, second, upcard)
        case _:
            assert_never(bet)


def side_net(bet: SideBet, win: SideWin | None, stake: int) -> int:
    return stake * PAYS[bet][win] if win else -stake
