"""What the rows of a table come to, once its columns are chosen."""

import math
from array import array
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from bot.features.imports.files import guessing, limits, refusals
from bot.features.imports.files.cells import (
    Notation,
    is_shortened,
    notation_of,
    read_amount,
    read_id,
    survives_rounding,
)
from bot.features.imports.files.table import Table
from bot.game.chips import MAX_CHIPS
from bot.refusal import Refusal
from bot.ui.typed.amounts import AbsurdAmount

MAX_SKIPPED_KEPT = 5000
FLOAT_NOISE = Decimal("0.0001")  # of a hundredth, as in 0.30000000000000004


class Note(Enum):
    LOOKS_ROUNDED = auto()
    DEBT = auto()
    EMPTY_PART = auto()
    SHORTENED = auto()
    ROUNDED = auto()


class Skipped(NamedTuple):
    row: int
    player: str  # as the file has it
    cause: Refusal


@dataclass
class Balances:
    user_ids: "array[int]" = field(default_factory=lambda: array("q"))  # ascending
    amounts: "array[int]" = field(default_factory=lambda: array("q"))
    includes_stakes: bool = False  # each amount is all that the player is to have, counting what lies on tables
    on_tables: int = 0  # how much of the amounts lay on tables when they were exported
    notes: dict[Note, "array[int]"] = field(default_factory=dict)  # the players whom each concerns
    skipped: list[Skipped] = field(default_factory=list)
    skipped_count: int = 0

    def skip(self, row: int, player: str, cause: Refusal) -> None:
        self.skipped_count += 1
        if len(self.skipped) < MAX_SKIPPED_KEPT:
            self.skipped.append(Skipped(row, player, cause))

    def note(self, note: Note, user_id: int) -> None:
        self.notes.setdefault(note, array("q")).append(user_id)


def _amount(cells: list[str], notation: Notation, most: int) -> tuple[int, list[Note]]:
    if not cells:
        raise refusals.NoBalance
    if (exact := sum([read_amount(cell, notation) for cell in cells])) > most:
        raise AbsurdAmount(most)
    if isinstance(exact, int) and exact >= 0:
        return exact, []
    kept = max(0, round(exact))
    notes = [Note.DEBT] if exact < 0 else [Note.ROUNDED] if abs(Decimal(exact) - kept) >= FLOAT_NOISE else []
    return kept, notes + [Note.SHORTENED] * any(map(is_shortened, cells))


def _looking_rounded(user_ids: Collection[int]) -> Iterator[int]:
    """Yield the ids that JavaScript or a spreadsheet may have rounded, unless chance explains as many."""
    by_script = {user_id for user_id in user_ids if survives_rounding(user_id)}
    by_sheet = {user_id for user_id in user_ids if user_id % 1000 == 0}
    for found, by_chance in (
        (by_script, sum(1 / math.ulp(user_id) for user_id in user_ids)),
        (by_sheet - by_script, len(user_ids) / 1000),
    ):
        yield from sorted(found) if len(found) > 2 * by_chance else ()


def read_rows(table: Table, rows: Iterable[int], player: str, amounts: Iterable[str], servers: set[int]) -> Balances:
    """Take the rows that can be read, and list the rest. Nobody in `servers` is a player."""
    added = [table.columns[name] for name in amounts if guessing.plain(name) != guessing.ON_TABLES]
    stakes = next((table.columns[name] for name in amounts if guessing.plain(name) == guessing.ON_TABLES), {})
    notation = notation_of((cell for column in added for cell in column.values()), table.decimal_mark)
    most = limits.MAX_EXPORTED if stakes else MAX_CHIPS
    balances, players = Balances(includes_stakes=bool(stakes)), table.columns[player]
    found: dict[int, int] = {}
    clashes: dict[int, int] = {}  # a row of each player whose rows disagree
    stakes_of: dict[int, int] = {}
    for row in rows:
        try:
            if row in table.flaws:
                raise table.flaws[row]
            if (user_id := read_id(players.get(row, ""))) in servers:
                raise refusals.ServersId
            cells = [column[row] for column in added if row in column]
            amount, notes = _amount(cells, notation, most)
            staked = _amount([stakes[row]], notation, most)[0] if row in stakes else 0
        except Refusal as cause:
            balances.skip(row, players.get(row, ""), cause)
            continue
        if user_id not in found:
            found[user_id] = amount + staked
            if staked:
                stakes_of[user_id] = staked
            for note in notes + [Note.EMPTY_PART] * (len(cells) < len(added)):
                balances.note(note, user_id)
        elif found[user_id] != amount + staked:
            clashes[user_id] = row
    if len(found) > limits.MAX_ROWS:
        raise limits.too_big()
    for user_id, row in clashes.items():
        del found[user_id]
        balances.skip(row, str(user_id), refusals.ListedTwice())
    balances.on_tables = sum(staked for user_id, staked in stakes_of.items() if user_id in found)
    balances.notes = {
        note: kept for note, noted in balances.notes.items() if (kept := array("q", filter(found.__contains__, noted)))
    }
    balances.user_ids.extend(sorted(found))
    balances.amounts.extend(found[user_id] for user_id in balances.user_ids)
    for user_id in _looking_rounded(balances.user_ids):
        balances.note(Note.LOOKS_ROUNDED, user_id)
    balances.skipped.sort(key=lambda each: each.row)
    return balances
