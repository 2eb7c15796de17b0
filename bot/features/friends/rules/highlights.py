"""How notable a seat's finished round is, and why. The size of the bet plays no part, so anybody's can be the best."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.game.cards import count
from bot.game.hand import Move
from bot.game.payouts import Outcome
from bot.game.record import Record

POINTS_FOR_A_BET_WON = 10
LONG_HAND = 5  # cards


class Feat(StrEnum):
    WIN = "win"
    DEALER_BUST = "dealer bust"
    BLACKJACK = "blackjack"
    DRAWN_21 = "drawn 21"
    DOUBLE = "double"
    SPLIT = "split"  # every hand of it won
    LONG_HAND = "long hand"
    SIDE_BET = "side bet"


class Highlight(NamedTuple):
    score: int
    feat: Feat  # the one that added most to the score


def _feats(record: Record, seat: int) -> Iterator[Highlight]:
    hands, payout = record.seats[seat].hands, record.payouts[seat]
    won = [hand for hand, net in zip(hands, payout.hand_nets, strict=True) if net > 0]
    yield Highlight(1, Feat.DEALER_BUST if count(record.dealer)[0] > 21 else Feat.WIN)
    if Outcome.BLACKJACK in payout.outcomes:
        yield Highlight(5, Feat.BLACKJACK)
    if len(won) == len(hands) > 1:
        yield Highlight(4 * len(hands), Feat.SPLIT)
    for hand in won:
        if hand.ended_by is Move.DOUBLE:
            yield Highlight(5, Feat.DOUBLE)
        if hand.total == 21 and len(hand.cards) > 2:
            yield Highlight(4, Feat.DRAWN_21)
        if len(hand.cards) >= LONG_HAND:
            yield Highlight(15 * (len(hand.cards) - LONG_HAND + 1), Feat.LONG_HAND)
    for side in record.sides[seat]:
        if side.net > 0:
            yield Highlight(side.net // side.stake, Feat.SIDE_BET)


def highlight(record: Record, seat: int) -> Highlight | None:
    """Score a seat's round by the bets that it won and by its feats. Return None unless it came out ahead."""
    if seat in record.free_seats or record.net(seat) <= 0:
        return None
    feats, bet = list(_feats(record, seat)), record.seats[seat].bet
    winnings = POINTS_FOR_A_BET_WON * max(0, record.payouts[seat].net) // bet
    return Highlight(winnings + sum(each.score for each in feats), max(feats, key=lambda each: each.score).feat)


def notability(record: Record, seat: int) -> int:
    """Return the score of a seat's round, which is 0 unless it came out ahead."""
    return found.score if (found := highlight(record, seat)) else 0
