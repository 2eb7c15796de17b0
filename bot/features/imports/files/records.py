"""What CSV and JSON are both read as."""

import io
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bot.refusal import Refusal


class JsonFraction(str):
    """A JSON number as it was written. Unlike in a spreadsheet's cell, its point can only be a decimal point."""

    __slots__ = ()


class Record(NamedTuple):
    number: int  # of a spreadsheet's row, or among the entries of a JSON file
    cells: dict[str, str]
    user: str | None = None  # where a key gives it, and no cell
    server: str | None = None
    is_partial: bool = False  # the player's other columns are records of their own
    flaw: Refusal | None = None


class Source(NamedTuple):
    records: Callable[[], Iterator[Record]]
    header: Sequence[str] = ()  # JSON has none
    usual_decimal_mark: str = "."


def open_text(content: bytes) -> io.TextIOWrapper:
    """Open the bytes as UTF-8. Only ids and numbers are read, so a name in another encoding does no harm."""
    return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", errors="replace", newline="")
