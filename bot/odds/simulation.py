"""Seeded rounds through the real engine: a check on it and on the exact edge, but not on the payouts they share."""

from collections.abc import Iterable
from math import floor, inf, sqrt
from random import Random
from typing import NamedTuple

from bot.game.cards import DECK, Card
from bot.game.chips import CHIP
from bot.game.hand import Move
from bot.game.round import Decision, Phase, Round
from bot.game.rules import Rules
from bot.odds.strategy import Strategy, best_strategy

BATCH_ROUNDS = 5_000
_Z_95 = 1.96  # the standard errors on each side of a mean that hold 95% of a normal distribution


class Batch(NamedTuple):
    """A share of a run. Its cards depend on its seed and its number alone, never on which process plays it."""

    seed: int
    number: int
    rounds: int


class Tally(NamedTuple):
    """Sums of nets on a bet of one chip. They are integers, so tallies add up the same in any order."""

    rounds: int = 0
    nets: int = 0
    squares: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.rounds + other.rounds, self.nets + other.nets, self.squares + other.squares)

    @property
    def ev(self) -> float:
        return self.nets / (self.rounds * CHIP)

    @property
    def sd(self) -> float:
        """The standard deviation of one round's net."""
        return sqrt((self.rounds * self.squares - self.nets**2) / (self.rounds * max(self.rounds - 1, 1))) / CHIP

    @property
    def margin(self) -> float:
        """Half the width of the 95% confidence interval around `ev`."""
        return _Z_95 * self.sd / sqrt(self.rounds) if self.rounds > 1 else inf


class _LazyShoe:
    """Shuffles only the cards that are dealt. The table's own shoe would spend most of a run on the others."""

    def __init__(self, decks: int, random: Random) -> None:
        self._cards = list(DECK) * decks
        self._size = len(self._cards)
        self._random = random
        self._start = self._next = 0
        self._ran_dry = False

    def start_round(self, penetration: int) -> None:
        if self._ran_dry or self._next * 100 >= self._size * penetration:
            self._next, self._ran_dry = 0, False
        self._start = self._next

    def card_at(self, _: int) -> Card:
        """Deal the next card. The position is ignored, as a round asks for its cards once each, in order."""
        cards, here = self._cards, self._next
        if here == self._size:  # the discards go behind the cards on the table
            cards[:] = cards[self._start :] + cards[: self._start]
            here, self._ran_dry = self._size - self._start, True
        other = here + floor(self._random.random() * (self._size - here))
        cards[here], cards[other] = cards[other], cards[here]
        self._next = here + 1
        return cards[here]


def batches(rounds: int, seed: int) -> Iterable[Batch]:
    for number, first in enumerate(range(0, rounds, BATCH_ROUNDS)):
        yield Batch(seed, number, min(BATCH_ROUNDS, rounds - first))


def play_batch(rules: Rules, batch: Batch) -> Tally:
    """Play the batch at one seat, which never insures.

    Only a penetration of 0 deals the game whose edge `round_value` gives.
    """
    strategy = best_strategy(rules)
    shoe = _LazyShoe(rules.decks, Random(f"{batch.seed}/{batch.number}"))
    nets = squares = 0
    for _ in range(batch.rounds):
        shoe.start_round(rules.penetration)
        net = _play(Round(rules, (CHIP,), shoe.card_at), strategy)
        nets += net
        squares += net * net
    return Tally(batch.rounds, nets, squares)


def _play(game: Round, strategy: Strategy) -> int:
    if game.phase is Phase.INSURANCE:
        game.decide(Decision(0, 0, Move.DECLINE))
    up = game.dealer[0].points
    while turns := game.turns:
        turn = turns[0]
        cards = game.seats[0].hands[turn.hand].cards
        for move in strategy[up, *sorted([card.points for card in cards])]:
            if move in turn.moves:
                break
        game.decide(Decision(0, turn.hand, move))
    return game.payouts()[0].net
