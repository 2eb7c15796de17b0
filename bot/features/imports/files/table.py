"""What CSV and JSON are both read as."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from bot.features.imports.files.cells import ID_WITHIN, LIKE_AN_ID
from bot.refusal import Refusal
from bot.ui.user_text import one_line

MAX_NAME_LENGTH = 90  # a column's name is its value in a menu, where Discord allows 100
MAX_CELL_LENGTH = 200

Column = dict[int, str]  # the cells that are not empty, by the number of their row


@lru_cache(maxsize=1024)
def column_name(*path: str) -> str:
    return ".".join(filter(None, (one_line(part[:MAX_NAME_LENGTH]) for part in path)))[-MAX_NAME_LENGTH:]


@dataclass
class Table:
    is_json: bool
    decimal_mark: str = "."  # unless the amounts themselves show another
    columns: defaultdict[str, Column] = field(default_factory=lambda: defaultdict(dict))
    key_parts: set[str] = field(default_factory=set)  # the columns that hold the ids found in keys
    flaws: dict[int, Refusal] = field(default_factory=dict)

    _shared = staticmethod(lru_cache(4096)(str))  # so that a cell which keeps recurring is in memory once

    def put(self, row: int, name: str, cell: str) -> None:
        """Fill a cell. One such as `SERVER-USER` also gives each of its ids a column."""
        if not (cell := cell.strip()[:MAX_CELL_LENGTH]) or cell in ("NULL", "null", r"\N"):
            return
        if (earlier := self.columns[name].setdefault(row, self._shared(cell))) != cell:
            self.columns[name][row] = f"{earlier} / {cell}"[:MAX_CELL_LENGTH]  # which is neither an id nor an amount
        elif len(cell) > 17 and not LIKE_AN_ID.fullmatch(cell):
            self.put_parts(row, name, ID_WITHIN.findall(cell))

    def put_parts(self, row: int, name: str, ids: list[str], after: int = 0) -> None:
        for number, part in enumerate(ids, after + 1):
            self.key_parts.add(column := f"{name} #{number}")
            self.columns[column][row] = self._shared(part)
