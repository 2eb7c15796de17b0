"""The cells of a strategy chart, and what is known of each. The values come from `bot.odds.strategy`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, assert_never

from bot.exhaustive import covering
from bot.game.cards import Card, count
from bot.game.hand import Move

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
LETTERS = covering(
    (move for move in Move if not move.is_about_insurance),
    {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"},
)


class Kind(StrEnum):
    """A section of the chart. These values are part of the stored format."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Held(NamedTuple):
    """A row of the chart."""

    kind: Kind
    total: int  # of a pair, the points of one card

    @property
    def label(self) -> str:
        match self.kind:
            case Kind.HARD:
                return str(self.total)
            case Kind.SOFT:
                return f"A,{self.total - 11}"
            case Kind.PAIR:
                return f"{face(self.total)},{face(self.total)}"
            case _:
                assert_never(self.kind)


class Cell(NamedTuple):
    held: Held
    up: int


ROWS = (
    *(Held(Kind.HARD, total) for total in range(5, 20)),
    *(Held(Kind.SOFT, total) for total in range(13, 21)),
    *(Held(Kind.PAIR, points) for points in UPCARDS),
)


class Valued(NamedTuple):
    """A hand of two cards, and what each move is worth in opening bets."""

    points: tuple[int, ...]
    values: Mapping[Move, float]

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)


class Entry(NamedTuple):
    """What a chart says in one cell."""

    letters: str
    margin: float  # of the best move over the next
    chance: float  # of being dealt
    hands: tuple[Valued, ...]  # those whose own best move is the cell's, the likeliest first


Chart = Mapping[Cell, Entry]
Row = tuple[str, str, tuple[str, ...]]


def face(points: int) -> str:
    return "A" if points == 1 else str(points)


def held_as(cards: tuple[Card, ...]) -> Held:
    """Return the hand's row of the chart. A hard 20 of three cards or more is the one hand in play not in `ROWS`."""
    if len(cards) == 2 and cards[0].points == cards[1].points:
        return Held(Kind.PAIR, cards[0].points)
    total, soft = count(cards)
    return Held(Kind.SOFT if soft else Kind.HARD, total)


def cell_of(cards: tuple[Card, ...], upcard: Card) -> Cell:
    return Cell(held_as(cards), upcard.points)


def neighbours(cell: Cell) -> list[Cell]:
    """Return the cells beside, above and below this one, among hands of its own kind."""
    rows = [held for held in ROWS if held.kind is cell.held.kind]
    row, column = rows.index(cell.held), UPCARDS.index(cell.up)
    around = (row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)
    return [Cell(rows[y], UPCARDS[x]) for y, x in around if 0 <= y < len(rows) and 0 <= x < len(UPCARDS)]


def rows_of(chart: Chart) -> list[Row]:
    """Lay a chart out as rows, each with its section, its label and its letters for every upcard."""
    return [(held.kind.value, held.label, tuple(chart[Cell(held, up)].letters for up in UPCARDS)) for held in ROWS]
