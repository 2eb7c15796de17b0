"""Lays out any JSON as a table.

Each item of a list is a row, and so is all that lies under the same ids in keys. The other keys name the columns, so
`{"bank_SERVER_USER": 5}` is a row with the columns `key #1`, `key #2` and `bank`.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from typing import Any

from bot.features.imports.files.cells import ID_WITHIN, LIKE_AN_ID
from bot.features.imports.files.refusals import BrokenJson, TooCostly
from bot.features.imports.files.table import Table, column_name

MAX_FIELDS = 10  # in a list such as [wallet, bank], which is read as columns
_BETWEEN = re.compile(r"(?:\s+|//.*|```\w*)*+")  # what was pasted along with a value
# A spreadsheet's title may begin with a bracket too.
OPENING = re.compile(_BETWEEN.pattern + r"""(\{\s*["'}/]|\[\s*[\[\]{"/])""")
_PAIR_KEYS, _PAIR_VALUES = ("ID", "id", "key"), ("data", "value", "json")

# Fractions stay text. An object that repeats a key stays a tuple of pairs, so that neither value is lost.
_DECODER = json.JSONDecoder(
    object_pairs_hook=lambda pairs: found if len(found := dict(pairs)) == len(pairs) else tuple(pairs),
    parse_float=lambda number: number + "0" if number[-4:-3] == "." and number[-3:].isdigit() else number,  # not 1,250
    parse_constant=str,
    strict=False,
)


def _next_value(text: str, at: int) -> int:
    return space.end() if (space := _BETWEEN.match(text, at)) else at


def json_values(text: str) -> Iterator[Any]:
    """Yield the one value of a file, or each of those that a database has dumped one to a line."""
    at = 0
    try:
        while text:
            value, at = _DECODER.raw_decode(text, _next_value(text, at))
            if _next_value(text, at) == len(text):
                text = ""  # to make room for the table
            yield value
    except json.JSONDecodeError as error:
        raise BrokenJson(error.lineno, text[max(0, error.pos - 10) : error.pos + 30]) from None
    except ValueError:  # a number of thousands of digits
        raise TooCostly from None


@lru_cache(maxsize=64)
def pair_fields(*names: str) -> tuple[str, str] | None:
    """Return the fields of a key and its value, as quick.db, Enmap and Keyv keep them, if that is all these are."""
    meant = [name for name in names if not (name.startswith("_") or name.endswith("At"))]
    return next((pair for pair in product(_PAIR_KEYS, _PAIR_VALUES) if sorted(pair) == sorted(meant)), None)


def _stored(value: Any) -> Any:
    """Read a value that a store has kept as the text of JSON."""
    if isinstance(value, str):
        with suppress(ValueError):
            return _DECODER.decode(value)
    return value


def _is_list_by_another_key(members: dict[str, Any]) -> bool:
    """Say whether a map holds records with ids of their own, under keys that mean nothing, as TinyDB's do."""
    key, first = next(iter(members.items()), ("", None))
    if not isinstance(first, dict) or ID_WITHIN.search(" ".join((key, *first))):
        return False
    ids = [name for name, cell in first.items() if isinstance(cell, str | int) and LIKE_AN_ID.fullmatch(str(cell))]
    return len(members) > 1 and any(all(isinstance(it, dict) and name in it for it in members.values()) for name in ids)


@lru_cache(maxsize=1024)
def _path(path: str, key: str) -> str:
    return path if key.startswith("$") else column_name(path, key)  # MongoDB's {"$numberLong": "5"} adds no name


def _numbered(items: list[Any]) -> list[tuple[str, Any]]:
    return [(f"[{at}]", item) for at, item in enumerate(items, 1)]


class _Layout:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.parents = [0]  # for each row, the one that it lies in
        self._rows_by_key: dict[tuple[object, ...], int] = {}

    def _new_row(self, parent: int) -> int:
        self.parents.append(parent)
        return len(self.parents) - 1

    def add(self, value: Any, row: int, path: str, depth: int) -> None:
        """Put a value in the table. `depth` counts the ids in the keys above it."""
        if isinstance(value, (str, int)):
            self.table.put(row, path or "value", str(value))
        elif isinstance(value, list):
            if any(ID_WITHIN.search(repr(item)) for item in value):
                self.add_items(value, row, path, depth)
            elif len(value) <= MAX_FIELDS and not any(isinstance(item, dict) for item in value):  # or it is a bag
                self._add_members(_numbered(value), row, path, depth)
        elif isinstance(value, dict) and _is_list_by_another_key(value):
            self.add_items(value.values(), row, path, depth)
        elif value:
            self._add_members(value.items() if isinstance(value, dict) else value, row, path, depth)
            if isinstance(value, dict):
                value.clear()  # so that the file is not in memory twice

    def add_items(self, items: Iterable[Any], row: int, path: str, depth: int) -> None:
        for item in items:
            if isinstance(item, dict) and (pair := pair_fields(*item)):
                self._add_members([(str(item[pair[0]]), _stored(item[pair[1]]))], row, path, depth)
                item.clear()
            elif isinstance(item, list):
                self._add_members(_numbered(item), self._new_row(row), path, depth)
            elif isinstance(item, (dict, tuple)):
                self.add(item, self._new_row(row), path, depth)

    def _add_members(self, members: Collection[tuple[str, Any]], row: int, path: str, depth: int) -> None:
        for key, value in members:
            if len(key) < 17 and not key[:1].isdigit():
                if (name := _path(path, key)) not in self.table.cut_short or not isinstance(value, (str, int)):
                    self.add(value, row, name, depth)
                continue
            pieces = self.table.split_at_ids(key)
            if len(pieces) == 1 and key.isdigit() and any(LIKE_AN_ID.fullmatch(it) for it, _ in islice(members, 20)):
                pieces = ["", key]  # it is meant as an id
            inner, ids = row, pieces[1::2]
            if ids and not (inner := self._rows_by_key.get(place := (row, *ids), 0)):
                inner = self._rows_by_key[place] = self._new_row(row)
                self.table.put_parts(inner, "key", ids, depth)
            self.add(value, inner, _path(path, "".join(pieces[::2]).strip("_-:.<@!> ")), depth + len(ids))


def add_json(table: Table, values: Iterable[Any]) -> None:
    table.is_json, layout = True, _Layout(table)
    for value in values:
        layout.add_items(value if isinstance(value, list) else [value], 0, "", 0)
    for column in table.columns.values():
        if LIKE_AN_ID.fullmatch(next(iter(column.values()))):  # a row has the ids of those that it lies in
            for row, parent in enumerate(layout.parents):
                if parent in column:
                    column.setdefault(row, column[parent])
