"""A first reading of a file, for what no single row can tell."""

import re
from dataclasses import dataclass, field

from bot.features.imports.files import names
from bot.features.imports.files.cells import is_like_a_number, is_like_an_id
from bot.features.imports.files.limits import MAX_COLUMNS, MAX_RECORDS, too_big
from bot.features.imports.files.records import JsonFraction, Record, Source

_DECIMALS = re.compile(r"([.,])\d\d?\D*$")


@dataclass
class Column:
    name: str
    plain: str
    has_ids: bool = False
    has_numbers: bool = False
    decimal_marks: set[str] = field(default_factory=set)

    def see(self, cell: str) -> None:
        if self.plain in names.ANY_ID:
            self.has_ids = self.has_ids or is_like_an_id(cell)
        elif self.plain in names.KNOWN:
            self.has_numbers = self.has_numbers or is_like_a_number(cell)
            if not isinstance(cell, JsonFraction) and (found := _DECIMALS.search(cell)):
                self.decimal_marks.add(found[1])


def server_of(record: Record) -> str | None:
    named = (cell.strip() for name, cell in record.cells.items() if names.plain(name) in names.SERVERS)
    return next(filter(is_like_an_id, named), record.server)


class Survey:
    def __init__(self, source: Source, this_server: int) -> None:
        self.columns = [Column(name, names.plain(name)) for name in source.header]
        self.loose: dict[str, str] = {}  # what a JSON file holds beside its players
        self.has_ids_in_keys = False
        self.servers: set[str] = set()  # two of them at most, and this one
        self._by_name, self._this_server = {column.name: column for column in self.columns}, str(this_server)
        for count, record in enumerate(source.records()):
            if count > MAX_RECORDS:
                raise too_big()
            if record.number:
                self._see(record)
            elif len(self.loose) < MAX_COLUMNS:
                self.loose |= record.cells

    def _see(self, record: Record) -> None:
        has_amount = False
        for name, cell in record.cells.items():
            if column := self._by_name.get(name) or self._add(name):
                column.see(cell)
                has_amount |= column.plain in names.ANY_AMOUNT
        if has_amount:
            self.has_ids_in_keys |= record.user is not None
            if (server := server_of(record)) and (len(self.servers) < 2 or server == self._this_server):
                self.servers.add(server)

    def _add(self, name: str) -> Column | None:
        if len(self.columns) >= MAX_COLUMNS * (2 if names.plain(name) in names.KNOWN else 1):
            return None
        self.columns.append(column := self._by_name.setdefault(name, Column(name, names.plain(name))))
        return column
