"""A file's bytes, as each player's balance and what to tell the admin about it."""

import heapq
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from operator import attrgetter, itemgetter

from bot.features.imports.files import limits, names
from bot.features.imports.files.cells import survives_rounding
from bot.features.imports.files.columns import Columns, choose_columns
from bot.features.imports.files.csv_records import csv_source
from bot.features.imports.files.json_records import is_json, json_source
from bot.features.imports.files.notes import Note, Tally
from bot.features.imports.files.refusals import BadRow, BadRows, ListedTwice, NoBalances, OnlyOtherServers, RoundedId
from bot.features.imports.files.rows import UNLIMITED, WHOLE, Entry, Noted, RowReader
from bot.features.imports.files.sorted_rows import SortedRows
from bot.features.imports.files.survey import Survey
from bot.features.imports.rules import Balances
from bot.ui.typed.amounts import AbsurdAmount

SHOWN = 8
LONG_ID = 10**17  # a shorter one may fit a floating-point number


@dataclass
class BalanceFile:
    balances: Balances
    columns: Columns
    notes: dict[Note, Tally]
    on_tables: int  # how much of the balances lay on tables when they were exported
    pages: int  # of a leaderboard, of which this is one


@dataclass
class _Gathered:
    entries: SortedRows = field(default_factory=lambda: SortedRows("<qBIq"))
    notes: defaultdict[Note, Tally] = field(default_factory=lambda: defaultdict(Tally))
    first: list[int] = field(default_factory=list)
    bad_rows: int = 0
    on_tables: int = 0
    clashes: SortedRows = field(default_factory=lambda: SortedRows("<IqI"))  # a row, its player, an earlier row or 0

    def add(self, found: Entry | Noted | BadRow) -> None:
        if isinstance(found, Entry):
            self.entries.add(*found[:4])
            self.on_tables += found.on_tables
            if len(self.first) < SHOWN and found.user_id not in self.first:
                self.first.append(found.user_id)
        elif isinstance(found, Noted):
            self.notes[found.note].add(found.example)
        else:
            self.bad_rows += 1

    def merged(self, most: int) -> Iterator[tuple[int, int]]:
        """Yield each player once, in order of id."""
        for user_id, entries in groupby(self.entries, itemgetter(0)):
            row_of_part: dict[int, int] = {}
            amounts = []
            for _, part, number, amount in entries:
                if earlier := row_of_part.get(part) or row_of_part.get(WHOLE):
                    self.clashes.add(max(number, earlier), user_id, min(number, earlier))
                else:
                    row_of_part[part] = number
                    amounts.append(amount)
            if UNLIMITED in amounts:
                self.notes[Note.INFINITE].add(user_id)
            elif (balance := sum(amounts)) > most:
                self.clashes.add(max(row_of_part.values()), user_id, 0)
            else:
                if balance < 0:
                    self.notes[Note.DEBT].add(user_id)
                yield user_id, max(balance, 0)


def _rounded_ids(entries: SortedRows) -> list[BadRow]:
    """Report the ids if the whole file's look rounded. One such id may be real, but not a file of them."""

    def long() -> Iterator[int]:
        return (user_id for user_id, _ in groupby(entries, itemgetter(0)) if user_id >= LONG_ID)

    if len(list(islice(long(), 3))) < 3 or not all(map(survives_rounding, long())):
        return []
    number, user_id = min((number, user_id) for user_id, _, number, _ in entries if user_id >= LONG_ID)
    return [BadRow(number, str(user_id), RoundedId(str(user_id)))]


def _clashing(clashes: Iterable[tuple[int, ...]], most: int) -> Iterator[BadRow]:
    for number, user_id, earlier in clashes:
        yield BadRow(number, str(user_id), ListedTwice(earlier) if earlier else AbsurdAmount(most))


def _pages(survey: Survey) -> int:
    counts = (cell for name, cell in survey.loose.items() if names.plain(name) == "totalpages")
    return next((int(cell) for cell in counts if cell.isdecimal() and len(cell) < 9), 1)


def read_balances(content: bytes, guild_id: int) -> BalanceFile:
    """Read a file of balances. Any row that cannot be read refuses the whole file, with `BadRows`."""
    source = json_source(content, guild_id) if (json := is_json(content)) else csv_source(content)
    survey = Survey(source, guild_id)
    columns = choose_columns(survey, json)
    if len(survey.servers) > 1 and str(guild_id) not in survey.servers:
        raise OnlyOtherServers
    mark = min(columns.decimal_marks) if len(columns.decimal_marks) == 1 else source.usual_decimal_mark
    reader = RowReader(columns, mark, str(guild_id) if len(survey.servers) > 1 else None, json)

    gathered, user_ids, amounts = _Gathered(), array("q"), array("q")
    for found in reader.read(source.records()):
        gathered.add(found)
        if gathered.bad_rows + len(gathered.entries) > limits.MAX_ROWS * len(columns.added):
            raise limits.too_big()
    for user_id, amount in gathered.merged(reader.most):
        user_ids.append(user_id)
        amounts.append(amount)
    if len(user_ids) + gathered.bad_rows > limits.MAX_ROWS:
        raise limits.too_big()

    rounded = _rounded_ids(gathered.entries)
    if count := gathered.bad_rows + len(gathered.clashes) + len(rounded):
        again = reader.read(source.records()) if gathered.bad_rows else ()
        unread = (found for found in again if isinstance(found, BadRow))
        every = heapq.merge(unread, _clashing(gathered.clashes, reader.most), rounded, key=attrgetter("number"))
        raise BadRows(count, iter(every), json)
    if not user_ids:
        raise NoBalances
    balances = Balances(user_ids, amounts, gathered.first, includes_stakes=columns.on_tables is not None)
    return BalanceFile(balances, columns, dict(gathered.notes), gathered.on_tables, _pages(survey))
