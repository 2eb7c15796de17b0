"""An id or an amount, as programs and spreadsheets write one."""

import re
from decimal import Decimal

from bot.features.imports.files.records import JsonFraction
from bot.features.imports.files.refusals import BadBalance, NoId, NotAnId, RoundedId
from bot.game.chips import CHIP
from bot.refusal import Refusal
from bot.ui.typed.amounts import MAX_LENGTH, AbsurdAmount, AmbiguousAmount, read_saved
from bot.ui.user_text import one_line

SNOWFLAKE = r"[1-9][0-9]{14,18}"
_ID = re.compile(rf"""(?:'|="|<@!?)?({SNOWFLAKE})[">]?""")
_WITH_POINT = re.compile(rf"({SNOWFLAKE})[.,]0+")
_ROUNDED_ID = re.compile(r"\d([.,]\d+)?e\+?\d+|\d{15,19}[.,]0+", re.IGNORECASE)

_CURRENCY = "$€£¥ "
_DEBT = re.compile(r"[-−–](.+)|\((.+)\)|(.+)[-−–]")
_PLAIN = re.compile(r"[0-9]+(?:\.[0-9]{1,2}|\.[0-9]{4,})?")
_SCIENTIFIC = re.compile(r"\+?[0-9]+(?:[.,][0-9]+)?e[+-]?[0-9]{1,3}", re.IGNORECASE)
_NUMBER_LIKE = re.compile(r"\W*(\d|inf|∞)", re.IGNORECASE)
_FLOAT_NOISE = Decimal("0.0001")  # of a hundredth, as in 0.30000000000000004
INFINITE = Decimal("Infinity")


def read_id(cell: str) -> int:
    found = _ID.fullmatch(cell) or _ID.fullmatch(one_line(cell))
    if found and (user_id := int(found[1])) < 1 << 63:
        return user_id
    if not (text := one_line(cell)):
        raise NoId
    if (found := _WITH_POINT.fullmatch(text)) and not _could_be_a_float(user_id := int(found[1])):
        return read_id(str(user_id))
    raise RoundedId(cell) if _ROUNDED_ID.fullmatch(text) else NotAnId(cell)


def is_like_an_id(cell: str) -> bool:
    return bool(_ID.fullmatch(text := cell.strip()) or _ROUNDED_ID.fullmatch(text))


def is_like_a_number(cell: str) -> bool:
    return bool(_NUMBER_LIKE.match(cell))


def survives_rounding(user_id: int) -> bool:
    """Say whether an id may have been rounded by a spreadsheet or JavaScript. One real id in a hundred looks so."""
    return Decimal(repr(float(user_id))) == user_id


def _could_be_a_float(user_id: int) -> bool:
    return float(user_id) == user_id or survives_rounding(user_id)


def is_shortened(cell: str) -> bool:
    """Say whether a number stops short of the units, as 1.23457E+11 does."""
    if isinstance(cell, JsonFraction) or not _SCIENTIFIC.fullmatch(text := cell.strip()):
        return False
    return int(Decimal(text.replace(",", ".")).as_tuple().exponent) > 0


def _hundredths(text: str, decimal_mark: str, is_json: bool) -> Decimal | None:
    """Read a number as a program writes it, to any number of places, in hundredths."""
    is_programs = is_json or _SCIENTIFIC.fullmatch(text) or (decimal_mark == "." and _PLAIN.fullmatch(text))
    return Decimal(text.replace(",", ".")) * CHIP if len(text) <= MAX_LENGTH and is_programs else None


def is_too_fine(cell: str, decimal_mark: str) -> bool:
    """Say whether an amount has more decimals than are kept."""
    exact = None if cell.isdigit() else _hundredths(cell.strip(), decimal_mark, isinstance(cell, JsonFraction))
    return exact is not None and exact.is_finite() and abs(exact - exact.to_integral_value()) >= _FLOAT_NOISE


def _unsigned(text: str, decimal_mark: str, is_json: bool) -> Decimal:
    if text.casefold() in ("infinity", "inf", "∞"):
        return INFINITE
    if (exact := _hundredths(text, decimal_mark, is_json)) is None:
        return Decimal(read_saved(text, decimal_mark))
    if exact.is_nan():
        raise BadBalance(text)
    return exact.to_integral_value()


def read_amount(cell: str, decimal_mark: str) -> int | Decimal:
    """Read an amount in hundredths of a chip. It may be a debt, or infinite."""
    if cell.isascii() and cell.isdigit() and len(cell) <= MAX_LENGTH:
        return int(cell) * CHIP
    text = " ".join(cell.split()).removeprefix("'").strip(_CURRENCY)
    if text in ("-", "–"):  # a spreadsheet's accounting format for zero
        return 0
    if debt := _DEBT.fullmatch(text):
        text = (debt[1] or debt[2] or debt[3]).strip(_CURRENCY)
    try:
        amount = _unsigned(text, decimal_mark, isinstance(cell, JsonFraction))
    except (AmbiguousAmount, AbsurdAmount):
        raise
    except (Refusal, ArithmeticError):
        raise BadBalance(cell) from None
    return -amount if debt else amount
