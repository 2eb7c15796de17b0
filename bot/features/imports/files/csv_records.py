"""A spreadsheet's rows, under a header that may have a title above it."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from bot.features.imports.files import names
from bot.features.imports.files.cells import SNOWFLAKE
from bot.features.imports.files.records import Record, Source, open_text
from bot.features.imports.files.refusals import BrokenCsv, NoHeader, OpenQuote, RaggedRow
from bot.refusal import Refusal

HEADER_WITHIN_ROWS = 50
MAX_LINE_LENGTH = 1 << 17  # the csv module holds the interpreter for as long as a line takes


def _rows(content: bytes, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the rows, numbered as a spreadsheet shows them."""
    lines, number = iter(partial(open_text(content).readline, MAX_LINE_LENGTH), ""), 0
    try:
        for number, row in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1):
            yield number, row
    except csv.Error:
        raise BrokenCsv(number + 1) from None


def _or_empty(cell: str) -> str:
    return "" if cell in ("NULL", "null", r"\N") else cell  # as databases write nothing


def _is_header(row: list[str]) -> bool:
    found = set(map(names.plain, row))
    return bool(found & names.ANY_ID and found & names.ANY_AMOUNT)


def _find_header(content: bytes) -> tuple[str, int, list[str]]:
    for delimiter in ",;\t|":
        with suppress(BrokenCsv):
            for number, row in islice(_rows(content, delimiter), HEADER_WITHIN_ROWS):
                if _is_header(row):
                    return delimiter, number, row
    raise NoHeader


def csv_source(content: bytes) -> Source:
    delimiter, header_number, header = _find_header(content)
    width, edge = len(header), re.escape(delimiter)
    swallowed_row = re.compile(rf"[\r\n](?:{SNOWFLAKE}{edge}|[^\r\n]*{edge}{SNOWFLAKE}(?:{edge}|\r|\n|$))")

    def body() -> Iterator[tuple[int, list[str]]]:
        for number, row in islice(_rows(content, delimiter), header_number, None):
            is_header_again = row[1:] == header[1:] and _is_header(row)  # as when an export's parts are joined
            if "".join(row).strip() and not is_header_again:
                yield number, row

    widest = max(width, min((len(row) for _, row in body()), default=0))  # some programs end every row with a delimiter

    def flaw(row: list[str]) -> Refusal | None:
        if len(row) > widest or "".join(row[width:]).strip():
            return RaggedRow()  # as when 1,000 is written with no quotes round it
        return OpenQuote() if any(map(swallowed_row.search, row)) else None

    def records() -> Iterator[Record]:
        for number, row in body():
            yield Record(number, dict(zip(header, map(_or_empty, row), strict=False)), flaw=flaw(row))

    return Source(records, header, "," if delimiter == ";" else ".")
