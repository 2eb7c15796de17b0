"""Balances as CSV, for moving a server here from another bot, or away."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from bot.game.chips import in_chips
from bot.refusal import Count, Refusal
from bot.store.transfers import Exported
from bot.ui.amounts import AbsurdAmount, AmbiguousAmount, read_saved
from bot.ui.user_text import one_line

MOST_BYTES = 2_000_000
MOST_ROWS = 20_000

# A header is matched by its letters alone, less any note in brackets. The first group that matches any column decides.
_ID_HEADERS = ({"userid", "discordid", "discorduserid", "memberid", "playerid"}, {"id"}, {"user", "member", "player"})
_BALANCE_HEADERS = (
    {"balance"},
    {"chips"},
    {"coins", "credits", "cash", "money", "amount", "points", "total", "wallet"},
)


class FileTooBig(Refusal):
    megabytes: int
    most_rows: Count


class NoHeader(Refusal):
    pass


class TwoColumns(Refusal):
    first: str
    second: str


class NoBalances(Refusal):
    pass


class BadRow(Refusal):
    row: int
    cause: Refusal


class RoundedId(Refusal):
    cell: str


class NotAnId(Refusal):
    cell: str


class ListedTwice(Refusal):
    earlier_row: int


class RaggedRow(Refusal):
    pass


class BadBalance(Refusal):
    cell: str


EXPORT_HEADER = "user_id,name,balance,on_tables\r\n".encode("utf-8-sig")  # the mark makes Excel read names as UTF-8


def export_lines(holdings: Iterable[Exported]) -> Iterator[bytes]:
    writer = csv.writer(line := io.StringIO())
    for user_id, name, balance, on_tables in holdings:
        # A spreadsheet that splits on semicolons would begin a new cell, and so perhaps a formula, after one.
        inert = re.sub(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", one_line(name))
        writer.writerow([user_id, inert, in_chips(balance), in_chips(on_tables)])
        yield line.getvalue().encode()
        line.seek(0)
        line.truncate()


def _column(header: list[str], groups: Iterable[set[str]]) -> list[int]:
    names = [re.sub(r"\([^()]*\)|[^a-z]", "", cell.casefold()) for cell in header]
    matches = ([at for at, name in enumerate(names) if name in group] for group in groups)
    return next(filter(None, matches), [])


def _table(text: str) -> tuple[str, int, int, int, list[tuple[int, list[str]]]]:
    """The delimiter, the id and balance columns, the header's width, and the numbered rows under the header."""
    for delimiter in ",;\t|":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        for number, header in enumerate(rows[:50], 1):
            ids, balances = _column(header, _ID_HEADERS), _column(header, _BALANCE_HEADERS)
            if ids and balances:
                for columns in (ids, balances):
                    if len(columns) > 1:
                        raise TwoColumns(header[columns[0]], header[columns[1]])
                under = [(at, row) for at, row in enumerate(rows[number:], number + 1) if "".join(row).strip()]
                return delimiter, ids[0], balances[0], len(header), under
    raise NoHeader


def _user_id(cell: str) -> int:
    text = one_line(cell)
    if re.fullmatch(r"\d([.,]\d+)?e\+?\d+", text, re.IGNORECASE):
        raise RoundedId(cell)
    found = re.fullmatch(r"""(?:'|="|<@!?)?([1-9]\d{14,18})[">]?""", text, re.ASCII)
    if not found or int(found[1]) >= 1 << 63:
        raise NotAnId(cell)
    return int(found[1])


def _decimal_mark(cells: list[str], delimiter: str) -> str:
    """What the column itself shows; failing that, what spreadsheets use beside this delimiter."""
    shown = {found[1] for cell in cells if (found := re.search(r"([.,])\d\d?\D*$", cell))}
    return shown.pop() if len(shown) == 1 else "," if delimiter == ";" else "."


def read_balances(content: bytes) -> dict[int, int]:
    """Each player's balance. Any row that cannot be read refuses the whole file."""
    # Only ids and numbers are read, so a name in another encoding does no harm.
    delimiter, id_at, balance_at, width, rows = _table(content.decode("utf-8-sig", errors="replace"))
    if len(rows) > MOST_ROWS:
        raise FileTooBig(MOST_BYTES // 10**6, MOST_ROWS)
    if not rows:
        raise NoBalances
    mark = _decimal_mark([row[balance_at] for _, row in rows if len(row) > balance_at], delimiter)
    widest = max(width, min(len(row) for _, row in rows))  # some programs end every row with a delimiter
    balances: dict[int, int] = {}
    row_of: dict[int, int] = {}
    for number, row in rows:
        try:
            if not max(id_at, balance_at) < len(row) <= widest or "".join(row[width:]).strip():
                raise RaggedRow  # as when 1,000 is written with no quotes round it
            user_id = _user_id(row[id_at])
            if row_of.setdefault(user_id, number) != number:
                raise ListedTwice(row_of[user_id])
            balances[user_id] = _balance(row[balance_at], mark)
        except Refusal as cause:
            raise BadRow(number, cause) from None
    long_ids = [user_id for user_id in balances if user_id >= 10**17]
    if len(long_ids) >= 3 and not any(user_id % 1000 for user_id in long_ids):  # cut to a spreadsheet's 15 digits
        raise BadRow(row_of[long_ids[0]], RoundedId(str(long_ids[0])))
    return balances


def _balance(cell: str, mark: str) -> int:
    try:
        return read_saved(cell, mark)
    except (AmbiguousAmount, AbsurdAmount):
        raise
    except Refusal:
        raise BadBalance(cell) from None
