"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from bot.features.imports.store import Exported
from bot.game.chips import in_chips
from bot.ui.user_text import one_line

EXPORT_HEADER = "user_id,name,balance,on_tables\r\n".encode("utf-8-sig")  # the mark makes Excel read names as UTF-8
SKIPPED_HEADER = "row,user,problem\r\n".encode("utf-8-sig")


def _inert(text: str) -> str:
    # A spreadsheet that splits on semicolons would begin a new cell, and so perhaps a formula, after one.
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", one_line(text))


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    writer = csv.writer(line := io.StringIO())
    for row in rows:
        writer.writerow([_inert(cell) if isinstance(cell, str) else cell for cell in row])
        yield line.getvalue().encode()
        line.seek(0)
        line.truncate()


def export_lines(holdings: Iterable[Exported]) -> Iterator[bytes]:
    return csv_lines((user_id, name, in_chips(has), in_chips(staked)) for user_id, name, has, staked in holdings)
