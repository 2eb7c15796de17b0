"""How well a seat played a round. The values come from `bot.odds.review`; this needs no numpy."""

from typing import NamedTuple

from bot.game.cards import Card
from bot.game.hand import Hand, Move


class Choice(NamedTuple):
    hand: Hand
    upcard: Card
    made: Move
    best: Move
    cost: float  # hundredths of a chip, on average
    hinted: bool
    forced: bool
    unaffordable: Move | None = None  # a better move than `best`, for which the bet had left too few chips

    @property
    def counts(self) -> bool:
        """Only what players decide for themselves is theirs to be judged on."""
        return not (self.hinted or self.forced)

    @property
    def is_mistake(self) -> bool:
        return self.made is not self.best

    @property
    def is_accurate(self) -> bool:
        """The same whatever was bet, or going all in would excuse every missed double."""
        return not (self.is_mistake or self.unaffordable)


class Grade(NamedTuple):
    """A round's net is its luck, plus what perfect play expects, less its mistakes."""

    choices: tuple[Choice, ...]
    net: int
    expected: float

    @property
    def mistakes(self) -> float:
        return sum(choice.cost for choice in self.choices if choice.counts)

    @property
    def luck(self) -> float:
        return self.net - self.expected + self.mistakes
