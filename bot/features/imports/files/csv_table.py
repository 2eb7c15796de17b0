"""A spreadsheet's rows, which may have a header, and a title above that."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import compress, islice
from statistics import mode

from bot.features.imports.files.cells import ID_WITHIN, LIKE_A_NUMBER
from bot.features.imports.files.guessing import is_known_name
from bot.features.imports.files.json_table import add_json, pair_fields
from bot.features.imports.files.refusals import BrokenCsv, OpenQuote, RaggedRow
from bot.features.imports.files.split_numbers import SplitNumbers
from bot.features.imports.files.table import Table, column_name

TOP_ROWS = 100  # in which the delimiter and the header are looked for
_HIDDEN_ROW = re.compile(rf"[\r\n][^\0]*{ID_WITHIN.pattern}")


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    lines, number = (line[0] for line in re.finditer(r"[^\r\n]*+(?:\r\n?|\n|\Z)", text)), 0
    try:
        for number, row in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1):  # noqa: B007
            yield row
    except csv.Error:
        raise BrokenCsv(number + 1) from None


def _has_id(row: list[str]) -> bool:
    return bool(ID_WITHIN.search(" ".join(row)))


def _ids_set_apart(text: str, delimiter: str) -> int:
    """Count the rows at the top in which this delimiter leaves an id in a cell with no other delimiter."""
    with suppress(BrokenCsv):
        rows = (row for row in islice(_rows(text, delimiter), TOP_ROWS) if len(row) > 1)
        return sum(
            _has_id([cell for cell in row if cell and not re.search(r"[;\t|]|,(?!\d+[eE])", cell)]) for row in rows
        )
    return 0


def _header(top: list[list[str]]) -> list[str]:
    """Choose the row with the most known names, or else the fullest above the first id, or else none."""
    first_id = next((at for at, row in enumerate(top) if _has_id(row)), 0)
    named = (row for row in top if not _has_id(row) and sum(map(is_known_name, filter(None, row))) > 1)
    above = (row for row in reversed(top[:first_id]) if sum(map(bool, row)) > 1)
    return next(named, None) or max(above, key=lambda row: sum(map(bool, row)), default=[])


def add_csv(table: Table, text: str) -> None:
    delimiter = max(",;\t|", key=lambda each: _ids_set_apart(text, each))
    header = _header(top := list(islice(_rows(text, delimiter), TOP_ROWS)))
    width = max(len(header), mode([len(row) for row in top if _has_id(row)] or [0]))  # some end each row with one more
    above = top.index(header) if header else 0
    rows = enumerate(_rows(text, delimiter), 1)
    body = ((number, row) for number, row in rows if number > above + bool(header) or _has_id(row))
    if pair_fields(*header) and any(not row[0].isdigit() or "{" in row[-1] for row in top if _has_id(row)):
        add_json(table, (dict(zip(header, row, strict=False)) for _, row in body))  # quick.db's own table
        return

    names: dict[str, None] = {}
    for at, written in enumerate(header or [""] * width):
        letter, name = chr(ord("A") + at) if at < 26 else str(at + 1), column_name(written)
        names[f"{name} ({letter})" if name in names else name or letter] = None
    table.decimal_mark = "," if delimiter == ";" else "."
    known, is_another_table = set(filter(is_known_name, header)) or set(filter(None, header)), False
    splits = SplitNumbers(table, list(names))
    for number, row in body:
        if not (known.isdisjoint(row) or _has_id(row) or any(map(LIKE_A_NUMBER.match, set(row) - set(header)))):
            is_another_table = row[1:] != header[1:]  # a header again, where one file was pasted below another
            continue
        if is_another_table or len(row) > width or "".join(row[len(names) :]).strip():
            table.flaws[number] = RaggedRow()  # as when 1,000 is written with no quotes round it
        elif delimiter == ",":
            splits.look_at(number, row)
        for name, cell in compress(zip(names, row, strict=False), row):
            if name not in table.cut_short:
                table.put(number, name, cell)
        if _HIDDEN_ROW.search("\0".join(row)):
            table.flaws[number] = OpenQuote()
    splits.mark_rows()
