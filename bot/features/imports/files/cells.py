"""An id or an amount, as programs and spreadsheets write one."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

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
ID_WITHIN = re.compile(
    rf"(?=\d)(?:(?<![\d&#.,])|(?<=\D[.,])|(?<=\d{{17}}[.,]))({_SNOWFLAKE}|{_ROUNDED_ID.pattern})(?!\d)"
)
LIKE_A_NUMBER = re.compile(r"\W*(?:[A-Z]{1,2}\$\W*)?(?:\d|[Ii]nfinity)")

_SIGNS = "$€£¥￥₽₺₹₩\\? \xa0\u202f"  # Excel saves ¥ and ₩ as a backslash, and a sign that its code page lacks as ?
_CURRENCY = re.compile(r"^(?:'|[A-Z]{1,2}\$)|(?:TL|zł|kr\.?|руб\.?|р\.|円)$")
_DEBT = re.compile(r"[-−–](.+)|\((.+)\)|(.+)[-−–]")
# By the decimal mark, the usual ways to write a number. They have any number of places, and are quick to read.
_USUAL = {
    mark: re.compile(rf"([0-9]+|[1-9][0-9]{{0,2}}(?:[{other} \xa0\u202f][0-9]{{3}})+)(?:[{mark}]([0-9]+))?")
    for mark, other in (".,", ",.")
}
_GROUPED_OR_NOT = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_THOUSANDTHS = r"(?:\d{4}|(?<=\d{4}.)\d{3}|(?<=\b0.)\d{3})"  # after a mark, which then cannot separate thousands
_SHOWS_DECIMALS = {
    mark: re.compile(rf"[{mark}](?:\d\d?(?![\d.,eE])|{_THOUSANDTHS})|[{other}]\d{{3}}[.,]\d")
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


class Notation(NamedTuple):
    decimal_mark: str
    has_thousandths: bool  # if so, 1.250 is no slip for 1,250


def notation_of(cells: Iterable[str], usual_mark: str) -> Notation:
    text = ";".join(cells)
    shown = [mark for mark, pattern in _SHOWS_DECIMALS.items() if pattern.search(text)]
    if len(shown) != 1:
        return Notation(usual_mark, has_thousandths=False)
    return Notation(shown[0], bool(re.search(rf"[{shown[0]}]{_THOUSANDTHS}", text)))


def read_amount(cell: str, notation: Notation) -> int | Decimal:
    """Read an amount in hundredths of a chip. It may be a debt, be far too large, or hold part of a hundredth."""
    if cell.isascii() and cell.isdigit():
        return int(cell) * CHIP
    mark, has_thousandths = notation
    if usual := _USUAL[mark].fullmatch(bare := cell.strip(_SIGNS)):
        whole, part = "".join(filter(str.isdigit, usual[1])), usual[2] or ""
        if len(part) < 3:
            return int(whole + part.ljust(2, "0"))
        if has_thousandths or not _GROUPED_OR_NOT.fullmatch(bare):
            return Decimal(f"{whole}.{part}e2")
        raise AmbiguousAmount(cell, int(whole + part))
    if (bare := _CURRENCY.sub("", bare)) != cell:
        return read_amount(bare, notation)
    if cell in ("-", "–"):  # a spreadsheet's accounting format for zero
        return 0
    if (debt := _DEBT.fullmatch(cell)) and not _DEBT.fullmatch(owed := debt[1] or debt[2] or debt[3]):
        return -read_amount(owed, notation)
    try:
        return Decimal(cell.replace(",", ".")) * CHIP if _SCIENTIFIC.fullmatch(cell) else read_saved(cell, mark)
    except (AmbiguousAmount, AbsurdAmount):
        raise
    except (Refusal, ArithmeticError):
        raise BadBalance(cell) from None
