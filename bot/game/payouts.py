"""What a finished hand is paid."""

from enum import StrEnum
from typing import NamedTuple, assert_never

from bot.game.cards import Card, count, is_natural
from bot.game.hand import Hand, Move, Seat
from bot.game.rules import Rules

INSURANCE_PAYS = 2  # to 1


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    EVEN_MONEY = "even money"
    CHARLIE = "charlie"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Payout(NamedTuple):
    """A seat's result. Each net is the win beyond the stake, or the loss."""

    outcomes: tuple[Outcome, ...]
    hand_nets: tuple[int, ...]
    insurance_net: int

    @property
    def net(self) -> int:
        return sum(self.hand_nets) + self.insurance_net


def outcome(hand: Hand, dealer: tuple[Card, ...], rules: Rules) -> Outcome:
    if hand.is_bust:
        return Outcome.BUST
    if is_natural(dealer):  # with no hole card, this takes doubles, splits and surrendered hands whole
        return Outcome.PUSH if hand.is_blackjack else Outcome.LOSE
    if hand.is_blackjack:
        return Outcome.BLACKJACK
    if hand.ended_by is Move.SURRENDER:
        return Outcome.SURRENDER
    if hand.is_charlie(rules):
        return Outcome.CHARLIE
    ours, theirs = hand.total, count(dealer)[0]
    if theirs > 21 or ours > theirs:
        return Outcome.WIN
    return Outcome.PUSH if ours == theirs else Outcome.LOSE


def _net(result: Outcome, stake: int, rules: Rules) -> int:
    match result:
        case Outcome.BLACKJACK:
            return rules.blackjack_win(stake)
        case Outcome.WIN | Outcome.CHARLIE | Outcome.EVEN_MONEY:
            return stake
        case Outcome.PUSH:
            return 0
        case Outcome.SURRENDER:
            return -stake // 2
        case Outcome.LOSE | Outcome.BUST:
            return -stake
        case _:
            assert_never(result)


def payout(seat: Seat, dealer: tuple[Card, ...], rules: Rules) -> Payout:
    outcomes, nets = [], []
    for hand in seat.hands:
        result = Outcome.EVEN_MONEY if seat.even_money else outcome(hand, dealer, rules)
        outcomes.append(result)
        nets.append(_net(result, hand.stake, rules))
    insurance_wins = seat.insurance and is_natural(dealer)
    return Payout(tuple(outcomes), tuple(nets), seat.insurance * (INSURANCE_PAYS if insurance_wins else -1))
