"""Lays out any JSON as a table.

Each item of a list is a row, and so is all that lies under the same ids in keys. The other keys name the columns, so
`{"bank_SERVER_USER": 5}` is a row with the columns `key #1`, `key #2` and `bank`.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from bot.features.imports.files.cells import ID_WITHIN, LIKE_AN_ID
from bot.features.imports.files.refusals import BrokenJson
from bot.features.imports.files.table import Table, column_name

_BETWEEN = re.compile(r"(?:\s+|//.*|```\w*)*+")  # what was pasted along with a value
# A spreadsheet's title may begin with a bracket too.
OPENING = re.compile(_BETWEEN.pattern + r"""(\{\s*["'}/]|\[\s*[\[\]{"/])""")
_PAIR_KEYS, _PAIR_VALUES = ("ID", "id", "key"), ("data", "value", "json")

# Numbers stay text. An object that repeats a key stays a tuple of pairs, so that neither value is lost.
_DECODER = json.JSONDecoder(
    object_pairs_hook=lambda pairs: found if len(found := dict(pairs)) == len(pairs) else tuple(pairs),
    parse_float=lambda number: number + "0" if number[-4:-3] == "." and number[-3:].isdigit() else number,  # not 1,250
    parse_int=str,
    parse_constant=str,
    strict=False,
)


def json_values(text: str) -> Iterator[Any]:
    """Yield the one value of a file, or each of those that a database has dumped one to a line."""
    at = 0
    try:
        while (space := _BETWEEN.match(text, at)) and space.end() < len(text):
            value, at = _DECODER.raw_decode(text, space.end())
            yield value
    except json.JSONDecodeError as error:
        raise BrokenJson(error.lineno, text[max(0, error.pos - 10) : error.pos + 30]) from None


def is_pair(names: Collection[str]) -> bool:
    """Say whether these are the fields of a key and its value, as quick.db, Enmap and Keyv keep them."""
    if not any(name in names for name in _PAIR_VALUES):
        return False
    meant = [name for name in names if not (name.startswith("_") or name.endswith("At"))]
    return len(meant) == 2 and any(name in meant for name in _PAIR_KEYS)


def _unpaired(pair: dict[str, Any]) -> tuple[str, Any]:
    key, value = (next(pair[name] for name in names if name in pair) for names in (_PAIR_KEYS, _PAIR_VALUES))
    with suppress(ValueError):
        value = _DECODER.decode(value) if isinstance(value, str) else value  # these stores keep JSON as text
    return str(key), value


def _is_list_by_another_key(members: dict[str, Any]) -> bool:
    """Say whether a map holds records with ids of their own, under keys that mean nothing, as TinyDB's do."""
    key, first = next(iter(members.items()), ("", None))
    if not isinstance(first, dict) or ID_WITHIN.search(" ".join((key, *first))):
        return False
    ids = [name for name, cell in first.items() if isinstance(cell, str) and LIKE_AN_ID.fullmatch(cell)]
    return len(members) > 1 and any(all(isinstance(it, dict) and name in it for it in members.values()) for name in ids)


class _Layout:
    def __init__(self) -> None:
        self.table = Table(is_json=True)
        self.parents = [0]  # for each row, the one that it lies in
        self._rows_by_key: dict[tuple[int, str], int] = {}

    def _new_row(self, parent: int) -> int:
        self.parents.append(parent)
        return len(self.parents) - 1

    def add(self, value: Any, row: int, path: str, depth: int) -> None:
        """Put a value in the table. `depth` counts the ids in the keys above it."""
        if isinstance(value, str | bool):
            self.table.put(row, path or "value", str(value))
        elif isinstance(value, list):
            if any(ID_WITHIN.search(repr(item)) for item in value):  # or it is a list of things, such as a bag
                self.add_items(value, row, path, depth)
        elif isinstance(value, dict) and _is_list_by_another_key(value):
            self.add_items(value.values(), row, path, depth)
        elif value:
            self._add_members(value.items() if isinstance(value, dict) else value, row, path, depth)
            if isinstance(value, dict):
                value.clear()  # so that the file is not in memory twice

    def add_items(self, items: Iterable[Any], row: int, path: str, depth: int) -> None:
        for item in items:
            if isinstance(item, dict) and is_pair(item):
                self._add_members([_unpaired(item)], row, path, depth)
                item.clear()
            elif isinstance(item, list):
                self._add_members(
                    [(f"[{at}]", cell) for at, cell in enumerate(item, 1)], self._new_row(row), path, depth
                )
            elif isinstance(item, dict | tuple):
                self.add(item, self._new_row(row), path, depth)

    def _add_members(self, members: Collection[tuple[str, Any]], row: int, path: str, depth: int) -> None:
        for key, value in members:
            ids = [] if key.isalpha() else ID_WITHIN.findall(key)
            if not ids and key.isdigit() and any(LIKE_AN_ID.fullmatch(other) for other, _ in islice(members, 20)):
                ids, key = [key], ""  # it is meant as one
            if not ids:  # MongoDB's {"$numberLong": "5"} adds no name
                self.add(value, row, path if key.startswith("$") else column_name(path, key), depth)
                continue
            if not (inner := self._rows_by_key.get(place := (row, " ".join(ids)))):
                inner = self._rows_by_key[place] = self._new_row(row)
                self.table.put_parts(inner, "key", ids, depth)
            self.add(value, inner, column_name(path, ID_WITHIN.sub("", key).strip("_-:.<@!> ")), depth + len(ids))


def table_of_json(values: Iterable[Any]) -> Table:
    layout = _Layout()
    for value in values:
        layout.add_items(value if isinstance(value, list) else [value], 0, "", 0)
    table = layout.table
    for column in table.columns.values():
        if LIKE_AN_ID.fullmatch(next(iter(column.values()))):  # a row has the ids of those that it lies in
            for row, parent in enumerate(layout.parents):
                if parent in column:
                    column.setdefault(row, column[parent])
    return table
