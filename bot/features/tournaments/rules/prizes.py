"""A tournament's places, and what each wins."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby
from typing import NamedTuple

from bot.features.tournaments.store.entrants import Entrant
from bot.store.casinos.players import Player

FINALISTS = 7  # the seats of one table
ENTRANTS_A_PRIZE = 8  # beyond one table


class Standing(NamedTuple):
    rank: int
    player: Player
    stack: int
    is_out: bool
    prize: int = 0
    is_finalist: bool = False
    is_absent: bool = False


@cache
def shares(field: int) -> tuple[Fraction, ...]:
    """Return each place's share of the pool. In a large field second wins half of first's, third a third, and so on."""
    weights: Sequence[Fraction | int] = (100,) if field < 4 else (70, 30) if field < 6 else (50, 30, 20)
    if field > FINALISTS:
        weights = [Fraction(1, rank + 1) for rank in range(3 + (field - FINALISTS) // ENTRANTS_A_PRIZE)]
    whole = sum(weights)
    return tuple(Fraction(weight) / whole for weight in weights)


def prizes(field: int, able_to_win: int, pool: int) -> list[int]:
    """Return each place's prize. Odd hundredths go to the first places.

    Where fewer can win than there are prizes, those places share the whole pool in their usual proportions.
    """
    paid = shares(field)[:able_to_win]
    whole = sum(paid)
    rounded = [int(pool * share / whole) for share in paid]
    odd = pool - sum(rounded)
    return [prize + (nth < odd) for nth, prize in enumerate(rounded)]


def standing(entrant: Entrant, rank: int, prize: int = 0) -> Standing:
    stack = entrant.score if entrant.final_stack is None else entrant.final_stack
    is_finalist = entrant.final_stack is not None
    return Standing(rank, entrant.player, stack, bool(entrant.out_in), prize, is_finalist, entrant.is_absent)


def _merit(entrant: Entrant) -> tuple[bool, bool, int, int]:
    return entrant.final_stack is None, bool(entrant.out_in), -entrant.out_in, -standing(entrant, 0).stack


def standings(entrants: Sequence[Entrant], won: Sequence[int] = ()) -> list[Standing]:
    """Rank finalists by stack, then those who went out by how long they lasted, then the rest by the qualifier.

    Players who tie share their places' prizes equally, and odd hundredths go to those who are listed first.
    """
    placed = list[Standing]()
    for _, group in groupby(sorted(entrants, key=_merit), key=_merit):
        tied, above = list(group), len(placed)
        share, odd = divmod(sum(won[above : above + len(tied)]), len(tied))
        placed += [standing(entrant, above + 1, share + (nth < odd)) for nth, entrant in enumerate(tied)]
    return placed


def results(entrants: Sequence[Entrant], pool: int) -> list[Standing]:
    """Share out the pool. Whoever never played, or has left the server, ranks below all the rest and wins nothing."""
    able = [each for each in entrants if each.can_win]
    rest = standings([each for each in entrants if not each.can_win])
    placed = standings(able, prizes(len(entrants), len(able), pool))
    return placed + [each._replace(rank=each.rank + len(able)) for each in rest]
