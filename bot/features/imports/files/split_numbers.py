"""Finds the rows of a CSV in which `1,250` may be one number that was written with no quotes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, count

from bot.features.imports.files.cells import ID_WITHIN, LIKE_A_NUMBER
from bot.features.imports.files.refusals import SplitNumber
from bot.features.imports.files.table import Table

# In a row with \0 before each cell: the thousands of a number, if three digits begin the next cell.
_THOUSANDS = re.compile(r"\0(?:[A-Z]{0,2}[^\w\0]{1,3}|)[1-9][0-9]{0,2}+(?=\0([0-9]{3})(?![\w/:-]))")
_NUMBER = re.compile(rf"(?!\d++[/:-]\d|\d{{17}}){LIKE_A_NUMBER.pattern}")  # and no date, time or id


def _places_of_numbers(row: list[str], start: int = 0) -> Iterator[int]:
    return compress(count(start), map(_NUMBER.match, row[start:]))


class SplitNumbers:
    """A split number moves the rest of its row one column on, which goes unseen if the row omits its last cell.

    So such a row is taken as written only if the file shows that those columns hold numbers. No player's row may stop
    short of one, and it must be a balance's, or have a number in a row that is in no doubt.
    """

    def __init__(self, table: Table, names: list[str]) -> None:
        self._table = table
        self._shortest = len(names)
        self._is_unproven = [not table.is_wanted(name) for name in names]
        self._has_clear_rows = False
        self._in_doubt = defaultdict[tuple[int, ...], list[int]](list)  # rows, by the places of their moved numbers

    def look_at(self, number: int, row: list[str]) -> None:
        joined = "\0" + "\0".join(row := row[: len(self._is_unproven)])
        if len(row) < self._shortest and ID_WITHIN.search(joined):
            self._shortest = len(row)
        if not (split := _THOUSANDS.search(joined)):
            self._has_clear_rows = self._has_clear_rows or bool(ID_WITHIN.search(joined))
            if any(map(_NUMBER.match, compress(row, self._is_unproven))):
                for at in _places_of_numbers(row):
                    self._is_unproven[at] = False
        elif min(_THOUSANDS.findall(joined, split.start())).startswith("0"):  # as no number by itself does
            self._table.flaws.setdefault(number, SplitNumber())
        else:
            self._in_doubt[tuple(_places_of_numbers(row, joined.count("\0", 0, split.end())))].append(number)

    def mark_rows(self) -> None:
        """Flaw the rows that may be split. If no other row speaks for or against them, leave that to the admin."""
        for places, rows in self._in_doubt.items():
            is_unproven = any(self._is_unproven[at] for at in places)
            if max(places) >= self._shortest or (is_unproven and self._has_clear_rows):
                for row in rows:
                    self._table.flaws.setdefault(row, SplitNumber())
            elif is_unproven:
                self._table.is_in_doubt = True
