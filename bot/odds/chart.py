"""A strategy chart for any rules: the best first move, averaged over the two-card hands that share a cell."""

from collections import defaultdict
from functools import lru_cache

from bot.game.hand import Hand, Move
from bot.game.rules import Rules
from bot.odds.openings import openings
from bot.odds.values import any_penetration

Row = tuple[str, str, tuple[str, ...]]

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)

_ROWS = (
    *(("hard", str(total)) for total in range(5, 20)),
    *(("soft", f"A,{kicker}") for kicker in range(2, 10)),
    *(("pair", f"{face},{face}") for face in (*range(2, 11), "A")),
)
_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def strategy_chart(rules: Rules) -> list[Row]:
    """Rows of section, label and a cell for each of `UPCARDS`.

    A cell is H(it), S(tand), P (split), D(ouble) or R (surrender). After D or R, a small letter says what to do when
    that is not allowed.
    """
    return list(_chart(any_penetration(rules)))


@lru_cache(maxsize=32)
def _chart(rules: Rules) -> tuple[Row, ...]:
    cells: defaultdict[tuple[tuple[str, str], int], defaultdict[Move, float]] = defaultdict(lambda: defaultdict(float))
    for opening in openings(rules):
        for move, value in opening.values.items():
            cells[_row_of(opening.hand), opening.up][move] += opening.chance * value
    return tuple((*row, tuple(_cell(cells[row, up]) for up in UPCARDS)) for row in _ROWS)


def _row_of(hand: Hand) -> tuple[str, str]:
    low, high = hand.cards
    if low.points == high.points:
        return "pair", f"{low.face},{high.face}"
    return ("soft", f"A,{high.face}") if hand.is_soft else ("hard", str(hand.total))


def _cell(values: dict[Move, float]) -> str:
    ranked = [_LETTERS[move] for move in sorted(values, key=values.__getitem__, reverse=True)]
    if ranked[0] == "D":
        return "D" + next(letter for letter in ranked if letter in "HS").lower()
    if ranked[0] == "R":
        return "R" + next(letter for letter in ranked if letter in "HSP").lower()
    return ranked[0]
