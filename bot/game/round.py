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

from bot.game.cards import Card, is_natural
from bot.game.drawing import after_move, dealers_hand, insured, next_decision
from bot.game.hand import Hand, Move, Seat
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
        """Deal the first cards. `card_at(n)` is the round's nth card out of the shoe, from 0."""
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
        """The decisions that may be made now. The buttons and `decide` both go by this."""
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
                self.seats[at] = insured(seat, self.rules)
            del self._waiting[at]
        else:
            self._hold(at, after_move(seat.hands, index, move, self._draw), index)
        self._go_on()

    def public(self, dealer_cards: int | None = None) -> PublicRound:
        """Return what everyone can see.

        Once the round is over, `dealer_cards` limits how many of the dealer's cards are shown, for a slow reveal.
        """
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

    def _hold(self, at: int, held: tuple[Hand, ...], start: int) -> None:
        """Give a seat these hands, and wait for its next decision if it has one."""
        hands, index, moves = next_decision(held, start, self.rules, self._draw)
        if moves:
            self._waiting[at] = Turn(at, index, moves)
        else:
            self._waiting.pop(at, None)
        seat = self.seats[at]
        self.seats[at] = Seat(seat.bet, hands, seat.insurance, seat.even_money)

    def _go_on(self) -> None:
        """Move on to the next phase if no decision is awaited."""
        if not self._waiting and self.phase is Phase.INSURANCE:
            self.phase = Phase.PLAY
            if not is_natural(self.dealer):
                for at, seat in enumerate(self.seats):
                    self._hold(at, seat.hands, 0)
        if not self._waiting:
            self.phase = Phase.OVER
            self.dealer = dealers_hand(self.dealer, self.seats, self.rules, self._draw)
