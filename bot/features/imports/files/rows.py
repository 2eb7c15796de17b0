"""What one record comes to, once the columns are chosen."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from bot.features.imports.files.cells import INFINITE, is_like_an_id, is_shortened, is_too_fine, read_amount, read_id
from bot.features.imports.files.columns import Columns
from bot.features.imports.files.limits import MAX_EXPORTED
from bot.features.imports.files.notes import Note
from bot.features.imports.files.records import Record
from bot.features.imports.files.refusals import BadRow, BlankBalance, OpenQuote, RaggedRow
from bot.features.imports.files.survey import server_of
from bot.game.chips import MAX_CHIPS
from bot.refusal import Refusal
from bot.ui.typed.amounts import AbsurdAmount

WHOLE = 0  # as the part of a balance that an entry is
UNLIMITED = (1 << 63) - 1  # as an amount

_TOTAL_LABEL = re.compile(
    r"\W*((grand |sub-?)?totals?|sum|summe|gesamt\w*|somme|suma|soma|totale|итого?|всего|(genel )?toplam|合計|総計"
    r"|المجموع|الإجمالي)\b",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    user_id: int
    part: int
    number: int
    amount: int
    on_tables: int


class Noted(NamedTuple):
    note: Note
    example: int


class RowReader(NamedTuple):
    columns: Columns
    decimal_mark: str
    only_server: str | None
    is_json: bool

    @property
    def most(self) -> int:
        return MAX_EXPORTED if self.columns.on_tables else MAX_CHIPS

    def read(self, records: Iterable[Record]) -> Iterator[Entry | Noted | BadRow]:
        for record in records:
            if not record.number or (record.is_partial and record.cells.keys().isdisjoint(self.columns.added)):
                continue
            user = record.user or record.cells.get(self.columns.user or "", "")
            if self.only_server and server_of(record) not in (None, self.only_server):
                yield Noted(Note.OTHER_SERVER, record.number)
            elif _is_total_row(record, user):
                yield Noted(Note.TOTAL_ROW, record.number)
            elif not self.is_json and _is_remark(record, user):
                yield Noted(Note.REMARK, record.number)
            else:
                try:
                    yield from self._player(record, user)
                except Refusal as cause:
                    yield BadRow(record.number, user, cause)

    def _player(self, record: Record, user: str) -> Iterator[Entry | Noted]:
        columns, cells = self.columns, record.cells
        is_absent = cells.keys().isdisjoint(columns.added + columns.parts_of_total)
        if record.flaw or (not self.is_json and (is_absent or columns.user not in cells)):
            raise record.flaw or RaggedRow
        user_id = read_id(user)
        if is_absent:
            yield Noted(Note.NO_BALANCE, user_id)
            return
        given, parts = _filled(cells, columns.added), _filled(cells, columns.parts_of_total)
        if not (given or parts) or (columns.on_tables and not cells.get(columns.added[0], "").strip()):
            raise BlankBalance
        amount = self._sum(given or parts)
        if self.most < amount < INFINITE:
            raise AbsurdAmount(self.most)
        if any(not cells.get(name, "0").strip() for name in (columns.added if given else columns.parts_of_total)):
            yield Noted(Note.EMPTY_PART, user_id)
        if given and parts and self._differs(amount, parts):
            yield Noted(Note.TOTAL_DIFFERS, user_id)
        if any(map(is_shortened, given or parts)):
            yield Noted(Note.SHORTENED, user_id)
        if any(is_too_fine(cell, self.decimal_mark) for cell in given or parts):
            yield Noted(Note.ROUNDED, user_id)
        part = 1 + columns.added.index(next(iter(cells))) if record.is_partial and len(columns.added) > 1 else WHOLE
        on_tables = self._sum(_filled(cells, [columns.on_tables])) if columns.on_tables else 0
        stored = UNLIMITED if amount == INFINITE else int(max(amount, -self.most))
        yield Entry(user_id, part, record.number, stored, int(min(max(on_tables, 0), self.most)))

    def _sum(self, cells: list[str]) -> int | Decimal:
        amounts = [read_amount(cell, self.decimal_mark) for cell in cells]
        return INFINITE if INFINITE in amounts else sum(amounts)

    def _differs(self, total: int | Decimal, parts: list[str]) -> bool:
        with suppress(Refusal):
            return total != self._sum(parts)
        return False


def _filled(cells: dict[str, str], names: list[str]) -> list[str]:
    return [cell for name in names if (cell := cells.get(name, "")).strip()]


def _is_remark(record: Record, user: str) -> bool:
    """Say whether a row lists no player, as a row of units under the header or a comment does."""
    whole = " ".join(record.cells.values()).strip()
    if record.flaw or re.search(r"\d{10}", whole):
        return False
    is_comment = len(record.cells) == 1 and whole.startswith(("#", "//", "```"))
    return is_comment or not (user.strip() or re.search(r"\d", whole))


def _is_total_row(record: Record, user: str) -> bool:
    if is_like_an_id(user) or isinstance(record.flaw, OpenQuote):
        return False
    return any(map(_TOTAL_LABEL.match, [user] if user.strip("-– ") else record.cells.values()))
