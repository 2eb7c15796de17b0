"""An id or an amount, as programs and spreadsheets write one."""

import re
from decimal import Decimal

from bot.features.imports.files.refusals import BadBalance, NoId, NotAnId, RoundedId
from bot.game.chips import CHIP
from bot.refusal import Refusal
from bot.ui.typed.amounts import AbsurdAmount, AmbiguousAmount, read_saved
from bot.ui.user_text import one_line

_SNOWFLAKE = r"[1-9][0-9]{16,18}"
_ID = re.compile(rf"""(?:'|="|<@!?)?({_SNOWFLAKE})([.,]0+)?[">]?""")
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?[eE]\+?1[6-8]")
LIKE_AN_ID = re.compile(f"{_ID.pattern}|{_ROUNDED_ID.pattern}")
# An id within other text. It is not a role's or a channel's mention, nor the decimals of a number.
ID_WITHIN = re.compile(rf"(?:(?<![\d&#.,])|(?<=\D[.,])|(?<=\d{{17}}[.,]))({_SNOWFLAKE}|{_ROUNDED_ID.pattern})(?!\d)")
LIKE_A_NUMBER = re.compile(r"\W*(?:[A-Z]{1,2}\$\W*)?(?:\d|[Ii]nfinity)")

_CURRENCY = re.compile(r"^(?:[A-Z]{1,2}(?=\$))?[$€£¥￥₽₺₹₩ ]+|[$€£¥￥₽₺₹₩ ]+$")
_DEBT = re.compile(r"[-−–](.+)|\((.+)\)|(.+)[-−–]")
# By the decimal mark, the usual ways to write a number. They have any number of places, and are quick to read.
_USUAL = {
    mark: re.compile(rf"([0-9]+|[1-9][0-9]{{0,2}}(?:[{other}][0-9]{{3}})+)(?:[{mark}]([0-9]{{1,2}}|[0-9]{{4,}}))?")
    for mark, other in (".,", ",.")
}
_SHORT = re.compile(r"\d+(?:[.,](\d*))?[eE]\+?(\d+)")
_SCIENTIFIC = re.compile(r"\+?[0-9]+(?:[.,][0-9]+)?e[+-]?[0-9]{1,3}", re.IGNORECASE)


def read_id(cell: str) -> int:
    if not cell:
        raise NoId
    if not (found := _ID.fullmatch(cell) or _ID.fullmatch(one_line(cell))) or (user_id := int(found[1])) >= 1 << 63:
        raise RoundedId(cell) if _ROUNDED_ID.fullmatch(cell) else NotAnId(cell)
    if found[2] and (float(user_id) == user_id or survives_rounding(user_id)):
        raise RoundedId(cell)
    return user_id


def survives_rounding(user_id: int) -> bool:
    """Say whether JavaScript would write this id unchanged, as it does one that it has rounded already."""
    return user_id % 10 == 0 and Decimal(repr(float(user_id))) == user_id


def is_shortened(cell: str) -> bool:
    """Say whether a number stops short of the units, as 1.23457E+11 does."""
    found = _SHORT.fullmatch(cell)
    return bool(found and int(found[2]) > len(found[1] or ""))


def read_amount(cell: str, decimal_mark: str) -> int | Decimal:
    """Read an amount in hundredths of a chip. It may be a debt, be far too large, or hold part of a hundredth."""
    if cell.isascii() and cell.isdigit():
        return int(cell) * CHIP
    if usual := _USUAL[decimal_mark].fullmatch(cell):
        return Decimal(f"{usual[1].replace(',', '').replace('.', '')}.{usual[2] or 0}e2")
    if (bare := " ".join(_CURRENCY.sub("", cell.removeprefix("'")).split())) != cell:
        return read_amount(bare, decimal_mark)
    if cell in ("-", "–"):  # a spreadsheet's accounting format for zero
        return 0
    if (debt := _DEBT.fullmatch(cell)) and not _DEBT.fullmatch(owed := debt[1] or debt[2] or debt[3]):
        return -read_amount(owed, decimal_mark)
    try:
        return Decimal(cell.replace(",", ".")) * CHIP if _SCIENTIFIC.fullmatch(cell) else read_saved(cell, decimal_mark)
    except (AmbiguousAmount, AbsurdAmount):
        raise
    except (Refusal, ArithmeticError):
        raise BadBalance(cell) from None
