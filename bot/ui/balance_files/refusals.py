"""What can be wrong with a file, or with one of its rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.refusal import Count, Refusal


class FileTooBig(Refusal):
    megabytes: int
    most_rows: Count


class NoHeader(Refusal):
    pass


class BrokenCsv(Refusal):
    row: int


class BrokenJson(Refusal):
    line: int
    near: str


class NoPlayersInJson(Refusal):
    pass


class TwoColumns(Refusal):
    first: str
    second: str


class OnlyOtherServers(Refusal):
    pass


class NoBalances(Refusal):
    pass


class RoundedId(Refusal):
    cell: str


class NotAnId(Refusal):
    cell: str


class NoId(Refusal):
    pass


class ListedTwice(Refusal):
    earlier_row: int


class RaggedRow(Refusal):
    pass


class OpenQuote(Refusal):
    pass


class BadBalance(Refusal):
    cell: str


class BlankBalance(Refusal):
    pass


class BadRow(NamedTuple):
    number: int
    user: str  # as the file has it
    cause: Refusal


@dataclass
class BadRows(Exception):
    """There may be too many to hold, so `rows` reads the file again."""

    count: int
    rows: Iterator[BadRow]
    is_json: bool
