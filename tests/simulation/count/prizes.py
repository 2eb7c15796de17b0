"""What each place in a tournament should win. It shares no code with the bot."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from tests.simulation.broken import require

ROUNDING = 2  # hundredths: less than one for a place's share, and less than one more for a tie's

Merit = tuple[int, ...]  # the greater is ahead


def _weights(field: int) -> list[Fraction]:
    if field >= 8:
        return [Fraction(1, place) for place in range(1, 4 + (field - 7) // 8)]
    return list(map(Fraction, (5, 3, 2) if field >= 6 else (7, 3) if field >= 4 else (1,)))


def check(pool: int, merits: Mapping[int, Merit], won: Counter[int], field: int) -> None:
    """`merits` and `won` are by player, and only those of the field who played have a merit."""
    require(won.keys() <= merits.keys(), f"prizes went to {won.keys() - merits.keys()}, who had not played")
    require(won.total() == pool, f"prizes of {won.total()} hundredths were paid from a pool of {pool}")
    weights, order = _weights(field)[: len(merits)], sorted(merits.values(), reverse=True)
    for_a_weight = pool / sum(weights)
    for user_id, merit in merits.items():
        ahead, tied = order.index(merit), order.count(merit)
        due = for_a_weight * sum(weights[ahead : ahead + tied]) / tied
        is_right = abs(won[user_id] - due) < ROUNDING if due else not won[user_id]
        require(is_right, f"a wrong prize: {won[user_id]} hundredths for place {ahead + 1}, and not {float(due):.1f}")
