"""What CSV and JSON are both read as."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from bot.features.imports.files.cells import ID_WITHIN, LIKE_AN_ID
from bot.refusal import Refusal
from bot.ui.user_text import one_line

MAX_NAME_LENGTH = 90  # a column's name is its value in a menu, where Discord allows 100
MAX_CELL_LENGTH = 200
SAMPLE = 1000  # of a column's cells, to tell what it holds

Column = dict[int, str]  # the cells that are not empty, by the number of their row
_shared = lru_cache(256)(str)  # so that a cell which keeps recurring, such as a server's id, is in memory once


def column_name(*path: str) -> str:
    return ".".join(filter(None, (one_line(part[:MAX_NAME_LENGTH]) for part in path)))[-MAX_NAME_LENGTH:]


@dataclass
class Table:
    """A file's cells. Of a column that has no ids and is not wanted by name, only a sample is kept."""

    here: str  # the id of the server that the file is for
    is_wanted: Callable[[str], bool]
    is_json: bool = False
    is_in_doubt: bool = False  # its rows can be read in two ways, so the balance is not guessed
    decimal_mark: str = "."  # unless the amounts themselves show another
    columns: defaultdict[str, Column] = field(default_factory=lambda: defaultdict(dict))
    cut_short: set[str] = field(default_factory=set)  # the columns that have their sample, and take no more
    key_parts: set[str] = field(default_factory=set)  # the columns that hold the ids found in keys
    flaws: dict[int, Refusal] = field(default_factory=dict)

    def put(self, row: int, name: str, cell: str) -> None:
        """Fill a cell. One such as `SERVER-USER` also gives each of its ids a column."""
        if name in self.cut_short or not (cell := cell.strip()[:MAX_CELL_LENGTH]) or cell in ("NULL", "null", r"\N"):
            return
        column = self.columns[name]
        if (earlier := column.setdefault(row, _shared(cell))) != cell:
            column[row] = f"{earlier} / {cell}"[:MAX_CELL_LENGTH]  # which is neither an id nor an amount
        elif len(cell) > 17 and not (len(cell) < 20 and cell.isdigit()) and not LIKE_AN_ID.fullmatch(cell):
            self.put_parts(row, name, self.split_at_ids(cell)[1::2])
        if len(column) == SAMPLE and not (self.is_wanted(name) or ID_WITHIN.search(" ".join(column.values()))):
            self.cut_short.add(name)

    def split_at_ids(self, text: str) -> list[str]:
        """List the text between ids and the ids, in turn. This server's id is found even if it runs into another."""
        return list(map(_shared, ID_WITHIN.split(text.replace(self.here, f" {self.here} "))))

    def put_parts(self, row: int, name: str, ids: list[str], after: int = 0) -> None:
        for number, part in enumerate(ids, after + 1):
            self.key_parts.add(column := f"{name} #{number}")
            self.columns[column][row] = part
