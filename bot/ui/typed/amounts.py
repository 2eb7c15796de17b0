"""The one reader of amounts, as people type them and as spreadsheets save them."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from bot.game.chips import CHIP, MAX_CHIPS, Amount, Share
from bot.refusal import Chips, Examples, Refusal
from bot.translatable import N_
from bot.ui.user_text import SERVER_EMOJI, emojis_as_names, one_line
from bot.ui.words import Words

MAX_LENGTH = 40

_MULTIPLES = {"k": 10**3, "к": 10**3, "m": 10**6, "м": 10**6, "千": 10**3, "万": 10**4, "億": 10**8}
_SIGNS = str.maketrans({"−": "-", "–": "-", "٪": "%", "٬": " ", "'": " ", "’": " ", "_": " ", "،": ","})
_SHAPE = re.compile(rf"(?P<number>[\d .,٫]*\d) ?(?P<unit>[{''.join(_MULTIPLES)}%]?)", re.ASCII)
_GROUPED = re.compile(r"\d*|[1-9]\d{0,2}([ .,])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")  # the last is India's


class NotAnAmount(Refusal):
    typed: str
    examples: Examples = ()
    said = N_("I can't read {typed} as an amount. Try one of these: {examples}")


class AmbiguousAmount(Refusal):
    typed: str
    as_thousands: int
    said = N_("{typed} could mean {as_thousands} or a thousandth of that. Write it with no separator.")


class NotPositive(Refusal):
    examples: Examples = ()
    said = N_("An amount must be more than zero. Try one of these: {examples}")


class AbsurdAmount(Refusal):
    most: Chips
    said = N_("No amount can be more than {most}.")


class FractionOfChip(Refusal):
    examples: Examples = ()
    said = N_("Use a whole number. Try one of these: {examples}")


class BadPercentage(Refusal):
    said = N_("A percentage must be above 0 and at most 100.")


class OutOfRange(Refusal):
    typed: str
    lowest: int
    highest: int
    said = N_("{typed} isn't a whole number from {lowest} to {highest}. Nothing was changed.")


def _tidy(text: str) -> str:
    """Turn digits of any script and width into ASCII, and every way of spacing thousands into a plain space."""
    text = "".join("?" if unicodedata.category(char) == "No" else char for char in text)  # NFKC makes 10² into 102
    folded = one_line(unicodedata.normalize("NFKC", text)).casefold().translate(_SIGNS)
    return "".join(str(unicodedata.decimal(char, char)) for char in folded).strip()


def _number(digits: str, decimal_mark: str, has_unit: bool, typed: str) -> Fraction:
    marks = re.findall("[.,٫]", digits)
    whole, part = digits, ""
    if marks and marks.count(mark := marks[-1]) == 1:
        before, _, after = digits.rpartition(mark)
        may_group = mark != "٫" and len(marks) == 1 and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits)
        if may_group and mark == decimal_mark and not has_unit:
            raise AmbiguousAmount(typed, int(before + after))
        if not may_group or mark == decimal_mark:
            whole, part = before, after
        if part and mark not in (decimal_mark, "٫") and not has_unit and not part.strip("0") and len(marks) == 1:
            raise NotAnAmount(typed)  # "1,00" is more likely a slip for 100 or 1,000 than a way to write 1
    if not (_GROUPED.fullmatch(whole) and re.fullmatch(r"\d*", part)):
        raise NotAnAmount(typed)
    return Fraction(f"0{re.sub('[ .,]', '', whole)}.{part}0")


def _read(text: str, typed: str, decimal_mark: str) -> Amount:
    """Read any amount from zero up, to a hundredth of a chip."""
    if len(text) > MAX_LENGTH:
        raise AbsurdAmount(MAX_CHIPS) if text.isdigit() else NotAnAmount(typed)
    text = re.sub(r"^%(.*)", r"\1%", text.strip("$€£¥ ").removeprefix("+")).strip()  # Turkish writes %25
    if not (found := _SHAPE.fullmatch(text.removeprefix("-"))):
        raise NotAnAmount(typed)
    number = _number(found["number"].strip(), decimal_mark, bool(found["unit"]), typed)
    if text.startswith("-") and number:
        raise NotPositive
    if found["unit"] == "%":
        if not 0 < number <= 100:
            raise BadPercentage
        return Share(number / 100)
    amount = number * _MULTIPLES.get(found["unit"], 1) * CHIP
    if amount > MAX_CHIPS:
        raise AbsurdAmount(MAX_CHIPS)
    if amount.denominator != 1:
        raise FractionOfChip
    return int(amount)


def share_words(_: Words) -> tuple[str, str]:
    """List what a player may type for half of their chips, and for all of them, with the usual word first."""
    return (
        # Translators: words that a player may type for half of their chips, separated by commas.
        _("half") + ", half",
        # Translators: words that a player may type for all of their chips, separated by commas.
        _("all, max") + ", all, max, all in, all-in, allin",
    )


def _read_typed(_: Words, typed: str, zero: bool) -> Amount:
    text = _tidy(typed)
    shares = dict(zip(share_words(_), (Fraction(1, 2), Fraction(1)), strict=True))
    for words, part in shares.items():
        if text.replace("ı", "i") in (word.strip().replace("ı", "i") for word in _tidy(words).split(",")):
            return Share(part)
    spellings = _.currency, emojis_as_names(_.currency), SERVER_EMOJI.sub(r":\g<name>:", _.currency)
    for name in filter(None, (*map(_tidy, spellings), _tidy(_.chips(500)).strip("05 "), "chips", "chip")):
        text = text.removesuffix(name) if text.removesuffix(name).endswith(" ") else text
    amount = _read(text, typed, _.decimal_mark)
    if amount == 0 and not zero:
        raise NotPositive
    if isinstance(amount, int) and amount % CHIP:
        raise FractionOfChip
    return amount


def read_amount(_: Words, typed: str, zero: bool = False, examples: Examples = ()) -> Amount:
    """Read whole chips, or a share of what the player has, in the reader's own way of writing numbers.

    A refusal offers the `examples`, which must be amounts that would be taken here.
    """
    try:
        return _read_typed(_, typed, zero)
    except (NotAnAmount, NotPositive, FractionOfChip) as refusal:
        usual = ("250", "1k", *(words.partition(",")[0] for words in share_words(_)))
        raise replace(refusal, examples=examples or usual) from None


def read_exact(_: Words, typed: str, zero: bool = False) -> int:
    """Read an amount for a setting, which cannot be a share of anything."""
    if isinstance(amount := read_amount(_, typed, zero, examples := ("250", "1k")), Share):
        raise NotAnAmount(typed, examples)
    return amount


def read_whole(_: Words, typed: str, lowest: int, highest: int) -> int:
    """Read a count of something other than chips."""
    with suppress(Refusal):
        if lowest <= (number := read_exact(_, typed, zero=True) // CHIP) <= highest:
            return number
    raise OutOfRange(typed, lowest, highest)


def read_saved(cell: str, decimal_mark: str) -> int:
    """Read a balance in a file, which may be zero or hold part of a chip."""
    if isinstance(amount := _read(_tidy(cell), cell, decimal_mark), Share):
        raise NotAnAmount(cell)
    return amount
