"""Whether a crowd changes the odds: one player's basic strategy among others who choose at random."""

import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial, reduce
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from bot.features.crowd.rules.branches import LETTERS, Branch, CrowdRound, crowd_rules
from bot.game.cards import DECK, Card
from bot.game.hand import Move
from bot.game.payouts import payout
from bot.game.rules import Rules
from bot.odds.openings import round_value
from bot.odds.simulation import Batch, Tally, batches, play_batch
from bot.odds.strategy import Strategy, best_strategy

OTHERS = 9
MAX_STANDARD_ERRORS = 4  # by chance, about once in 16,000 comparisons


class Estimate(NamedTuple):
    value: float
    error: float = 0  # the standard error

    def __str__(self) -> str:
        return f"{self.value:+.3%}" + (f" ± {100 * self.error:.3f}" if self.error else "")


class SeededShoe:
    """Shuffles only the cards that are dealt. No round outlasts the cards behind the default cut card."""

    def __init__(self, rules: Rules, random: Random) -> None:
        self._cards, self._dealt = list(DECK) * rules.decks, 0
        self._penetration, self._random = rules.penetration, random

    def start_round(self) -> None:
        if self._dealt * 100 >= len(self._cards) * self._penetration:
            self._dealt = 0

    def card_at(self, _: int) -> Card:
        """A round asks for its cards once each, in order."""
        cards, here = self._cards, self._dealt
        other = self._random.randrange(here, len(cards))
        cards[here], cards[other], self._dealt = cards[other], cards[here], here + 1
        return cards[here]


def _best_move(strategy: Strategy, game: CrowdRound, branch: Branch) -> Move:
    if Move.DECLINE in branch.moves:
        return Move.DECLINE
    points = sorted(card.points for card in branch.seat.hands[branch.hand].cards)
    return next(move for move in strategy[game.dealer[0].points, *points] if move in branch.moves)


def _net(game: CrowdRound, strategy: Strategy, random: Random) -> int:
    own_path = ""
    while acting := game.acting:
        chosen = Counter(
            path + LETTERS[move]
            for path, branch in acting.items()
            for move in random.choices(branch.moves, k=branch.players - (path == own_path))
        )
        if own_path in acting:
            own_path += LETTERS[_best_move(strategy, game, acting[own_path])]
            chosen[own_path] += 1
        game.step(chosen)
    return payout(game.branches[own_path].seat, game.dealer, game.rules).net


def _play_in_a_crowd(rules: Rules, batch: Batch) -> Tally:
    strategy, random = best_strategy(rules), Random(f"crowd/{batch.seed}/{batch.number}")
    shoe, nets = SeededShoe(rules, random), []
    for _ in range(batch.rounds):
        shoe.start_round()
        nets.append(_net(CrowdRound(rules, 1 + OTHERS, shoe.card_at), strategy, random))
    return Tally(len(nets), sum(nets), sum(net * net for net in nets))


def _simulate(pool: Executor, play: Callable[[Rules, Batch], Tally], rules: Rules, rounds: int, seed: int) -> Estimate:
    tally = reduce(Tally.plus, pool.map(partial(play, rules), batches(rounds, seed)))
    return Estimate(tally.ev, tally.sd / sqrt(tally.rounds))


def measure(rounds: int, seed: int) -> None:
    cut = crowd_rules(Rules())
    fresh = replace(cut, penetration=0)
    print(f"The return on a bet, ± its standard error: {rounds:,} rounds among {OTHERS} others, seed {seed}")
    with ProcessPoolExecutor() as pool:
        simulate = partial(_simulate, pool, rounds=rounds, seed=seed)
        comparisons = {
            "Shuffled every round": (simulate(_play_in_a_crowd, fresh), Estimate(round_value(fresh))),
            f"Cut card at {cut.penetration}%": (simulate(_play_in_a_crowd, cut), simulate(play_batch, cut)),
        }
    print(f"{'':22}{'in a crowd':>18}{'ordinary table':>18}{'standard errors apart':>24}")
    gaps = []
    for name, (crowd, ordinary) in comparisons.items():
        gaps.append(abs(crowd.value - ordinary.value) / hypot(crowd.error, ordinary.error))
        print(f"{name:22}{crowd!s:>18}{ordinary!s:>18}{gaps[-1]:24.1f}")
    if max(gaps) > MAX_STANDARD_ERRORS:
        sys.exit("The edge in a crowd is not that of an ordinary table.")
