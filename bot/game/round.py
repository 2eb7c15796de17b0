"""One round: a pure function of its rules, its cards and its decisions, in their order.

1. A card goes to each seat, then the upcard, a card to each seat, and the hole card if the rules have one.
2. Under an ace, every seat takes or declines insurance, in any order.
3. The dealer peeks. A blackjack ends the round.
4. Seats play in turn or, if `together`, in any order. A seat plays its hands from first to last, and a split
   hand gets its second card when it is reached.
5. The dealer draws, but only cards that can still change a result.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.game.cards import Card, count, is_natural
from bot.game.hand import Hand, Move, Seat, legal_moves
from bot.game.payouts import Payout, payout
from bot.game.rules import Rules


class Phase(Enum):
    INSURANCE = auto()
    PLAY = auto()
    OVER = auto()


class Decision(NamedTuple):
    seat: int
    hand: int
    move: Move


class Turn(NamedTuple):
    """A decision that the round is waiting for."""

    seat: int
    hand: int
    moves: tuple[Move, ...]


class PublicRound(NamedTuple):
    """What someone standing by the table can see. It holds neither the hole card nor the shoe."""

    dealer: tuple[Card, ...]
    face_down: bool
    seats: tuple[Seat, ...]
    turns: tuple[Turn, ...] = ()

    @property
    def cards(self) -> list[Card]:
        return [*self.dealer, *(card for seat in self.seats for hand in seat.hands for card in hand.cards)]


class IllegalMove(ValueError):
    def __init__(self, decision: Decision) -> None:
        super().__init__(f"seat {decision.seat + 1} may not {decision.move} now")
        self.decision = decision


class Round:
    def __init__(
        self, rules: Rules, bets: Sequence[int], card_at: Callable[[int], Card], together: bool = False
    ) -> None:
        """`card_at(n)` is the round's nth card out of the shoe, from 0."""
        self.rules = rules
        self.drawn = 0
        self._card_at = card_at
        self._together = together
        first = [self._draw() for _ in bets]
        self.dealer: tuple[Card, ...] = (self._draw(),)
        self.seats = [Seat(bet, (Hand((card, self._draw()), bet),)) for bet, card in zip(bets, first, strict=True)]
        if rules.peek:
            self.dealer += (self._draw(),)
        self._waiting: dict[int, Turn] = {}  # by seat, in seat order
        self.phase = Phase.INSURANCE
        if self.dealer[0].rank == "A":
            self._waiting = {seat: Turn(seat, 0, (Move.INSURE, Move.DECLINE)) for seat in range(len(bets))}
        self._go_on()

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Who may act now, and how. The buttons and `decide` both go by this."""
        waiting = tuple(self._waiting.values())
        in_turn = len(waiting) > 1 and not self._together and self.phase is Phase.PLAY
        return waiting[:1] if in_turn else waiting

    def turn_of(self, seat: int) -> Turn | None:
        for turn in self.turns:
            if turn.seat == seat:
                return turn
        return None

    def decide(self, decision: Decision) -> None:
        at, index, move = decision
        turn = self.turn_of(at)
        if turn is None or turn.hand != index or move not in turn.moves:
            raise IllegalMove(decision)
        seat = self.seats[at]
        if self.phase is Phase.INSURANCE:
            if move is Move.INSURE:
                cost = seat.cost(move, self.rules)
                self.seats[at] = seat._replace(insurance=cost, even_money=not cost)
            del self._waiting[at]
        else:
            played = self._play(seat.hands[index], move)
            self._hold(at, (*seat.hands[:index], *played, *seat.hands[index + 1 :]), index)
        self._go_on()

    def public(self, dealer_cards: int | None = None) -> PublicRound:
        """Once the round is over, `dealer_cards` holds the rest of the dealer's hand back, for a slow reveal."""
        shown = self.dealer[: dealer_cards if self.phase is Phase.OVER else 1]
        return PublicRound(shown, self.rules.peek and len(shown) == 1, tuple(self.seats), self.turns)

    def payouts(self) -> list[Payout]:
        if self.phase is not Phase.OVER:
            raise ValueError("the round is not over")
        return [payout(seat, self.dealer, self.rules) for seat in self.seats]

    def _draw(self) -> Card:
        card = self._card_at(self.drawn)
        self.drawn += 1
        return card

    def _play(self, hand: Hand, move: Move) -> tuple[Hand, ...]:
        match move:
            case Move.HIT:
                return (hand.plus(self._draw()),)
            case Move.DOUBLE:
                return (Hand((*hand.cards, self._draw()), 2 * hand.stake, hand.from_split, move),)
            case Move.SPLIT:
                return tuple(Hand((card,), hand.stake, from_split=True) for card in hand.cards)
            case _:
                return (Hand(hand.cards, hand.stake, hand.from_split, move),)

    def _hold(self, at: int, held: tuple[Hand, ...], start: int) -> None:
        """Give a seat these hands, and find the first one from `start` that has a decision to make."""
        hands = list(held)
        for index in range(start, len(hands)):
            if len(hands[index].cards) == 1:
                hands[index] = hands[index].plus(self._draw())
            if moves := legal_moves(hands[index], self.rules, len(hands)):
                self._waiting[at] = Turn(at, index, moves)
                break
        else:
            self._waiting.pop(at, None)
        seat = self.seats[at]
        self.seats[at] = Seat(seat.bet, tuple(hands), seat.insurance, seat.even_money)

    def _go_on(self) -> None:
        if not self._waiting and self.phase is Phase.INSURANCE:
            self.phase = Phase.PLAY
            if not is_natural(self.dealer):
                for at, seat in enumerate(self.seats):
                    self._hold(at, seat.hands, 0)
        if not self._waiting:
            self.phase = Phase.OVER
            self._dealer_plays()

    def _dealer_plays(self) -> None:
        live = [hand for seat in self.seats if not seat.even_money for hand in seat.hands if not hand.is_bust]
        may_make_blackjack = len(self.dealer) == 1 and self.dealer[0].points in (1, 10)
        if may_make_blackjack and (live or any(seat.insurance for seat in self.seats)):
            self.dealer += (self._draw(),)
        if any(not (h.is_blackjack or h.ended_by is Move.SURRENDER or h.is_charlie(self.rules)) for h in live):
            while self.rules.dealer_draws(*count(self.dealer)):
                self.dealer += (self._draw(),)
