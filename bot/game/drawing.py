"""What a decision does to a seat, and which cards are drawn. A table's round and a crowd's both play by these."""

from collections.abc import Callable, Sequence
from typing import assert_never

from bot.game.cards import Card, count
from bot.game.hand import Hand, Move, Seat, legal_moves
from bot.game.rules import Rules

Draw = Callable[[], Card]
Hands = tuple[Hand, ...]


def insured(seat: Seat, rules: Rules) -> Seat:
    """Return the seat with insurance taken, or with even money where that is what is offered."""
    cost = seat.cost(Move.INSURE, rules)
    return seat._replace(insurance=cost, even_money=not cost)


def after_move(hands: Hands, index: int, move: Move, draw: Draw) -> Hands:
    """Return a seat's hands after a move on one of them. Split hands get their second cards in `next_decision`."""
    hand = hands[index]
    match move:
        case Move.HIT:
            played = [hand.plus(draw())]
        case Move.DOUBLE:
            played = [Hand((*hand.cards, draw()), 2 * hand.stake, hand.from_split, move)]
        case Move.SPLIT:
            played = [Hand((card,), hand.stake, from_split=True) for card in hand.cards]
        case Move.STAND | Move.SURRENDER:
            played = [Hand(hand.cards, hand.stake, hand.from_split, move)]
        case Move.INSURE | Move.DECLINE:
            raise ValueError("insurance is decided for a seat, not for a hand")
        case _:
            assert_never(move)
    return (*hands[:index], *played, *hands[index + 1 :])


def next_decision(held: Hands, start: int, rules: Rules, draw: Draw) -> tuple[Hands, int, tuple[Move, ...]]:
    """Return the hands, the index of the first from `start` that can move, and its moves, if any.

    A split hand is dealt its second card on the way.
    """
    hands = list(held)
    for index in range(start, len(hands)):
        if len(hands[index].cards) == 1:
            hands[index] = hands[index].plus(draw())
        if moves := legal_moves(hands[index], rules, len(hands)):
            return tuple(hands), index, moves
    return tuple(hands), 0, ()


def dealers_hand(dealer: tuple[Card, ...], seats: Sequence[Seat], rules: Rules, draw: Draw) -> tuple[Card, ...]:
    """Play out the dealer's hand, drawing only cards that can still change a result."""
    live = [hand for seat in seats if not seat.even_money for hand in seat.hands if not hand.is_bust]
    may_make_blackjack = len(dealer) == 1 and dealer[0].points in (1, 10)
    if may_make_blackjack and (live or any(seat.insurance for seat in seats)):
        dealer += (draw(),)
    if any(not (hand.is_blackjack or hand.ended_by is Move.SURRENDER or hand.is_charlie(rules)) for hand in live):
        while rules.dealer_draws(*count(dealer)):
            dealer += (draw(),)
    return dealer
