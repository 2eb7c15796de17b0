"""How well a seat played a round. The values come from `bot.odds.review`; this needs no numpy."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.hand import Hand, Move, Seat
from bot.game.rules import Rules


class Position(NamedTuple):
    """A decision, with all that its player can have seen."""

    rules: Rules
    seat: Seat
    hand: int
    upcard: Card
    on_table: Sequence[Card]
    discards: tuple[int, ...] | None  # aces to tens; a hole card is always turned, so all of them were seen

    @property
    def held(self) -> Hand:
        return self.seat.hands[self.hand]


class Advice(NamedTuple):
    """What each move is worth in one position."""

    values: dict[Move, float]  # in opening bets
    chance: float  # of busting on the next card or, for insurance, of a dealer's blackjack
    is_exact: bool = True


class Choice(NamedTuple):
    """A decision that was made, beside the best one."""

    hand: Hand
    upcard: Card
    made: Move
    best: Move
    cost: float  # hundredths of a chip, on average
    hinted: bool
    forced: bool
    unaffordable: Move | None = None  # a better move than `best`, for which the bet had left too few chips
    by_the_count: bool = False  # wrong from a fresh shoe, but right for the cards that were left
    alone: bool = False

    @property
    def counts(self) -> bool:
        """Whether it counts towards accuracy, which measures only what players decide for themselves."""
        return not (self.hinted or self.forced)

    @property
    def is_mistake(self) -> bool:
        return self.made is not self.best

    @property
    def is_own_mistake(self) -> bool:
        return self.is_mistake and not self.forced

    @property
    def is_accurate(self) -> bool:
        """Whether it was the best move, affordable or not. Otherwise going all in would excuse every missed double."""
        return not (self.is_mistake or self.unaffordable)


class Grade(NamedTuple):
    """A seat's round, graded. Its net is its luck, plus what perfect play expects, less its mistakes."""

    choices: tuple[Choice, ...]
    net: int
    expected: float

    @property
    def mistakes(self) -> float:
        return sum(choice.cost for choice in self.choices if choice.is_own_mistake)

    @property
    def luck(self) -> float:
        return self.net - self.expected + self.mistakes
