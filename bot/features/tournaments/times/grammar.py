"""Reads a sentence of terms as a wait, or as a day, a clock and a zone in any order. No term may be left over."""

import re
from collections.abc import Iterator

from bot.features.tournaments.times.vocabulary import MONTHS, WEEKDAYS

Fields = dict[str, str]

_AMOUNT = r"\d{1,6}(?:[.,]5)?"
_AND_A_HALF = re.compile(r"(?<=\d) (?:(?:and )?half (hours|days)|(hours|h|days) (?:and )?half)\b")
_WAIT = re.compile(
    rf"(?:in )?(?=\d)(?:(?P<weeks>{_AMOUNT}) weeks (?:and )?)?(?:(?P<days>{_AMOUNT}) (?:days|d) (?:and )?)?"
    rf"(?:(?P<hours>{_AMOUNT}) (?:hours|h) (?:and )?)?"
    rf"(?:(?P<minutes>{_AMOUNT}) (?(hours)(?:minutes |(?<=\d\d ))|minutes )(?:and )?)?"
    rf"(?:(?P<seconds>{_AMOUNT}) seconds )?(?<!and )(?:later )?"
)

_WEEKDAY, _MONTH = f"(?:{'|'.join(WEEKDAYS)})", f"(?P<month>{'|'.join(MONTHS)})"
_DAY, _YEAR, _HOUR = r"(?P<day>\d\d?)", r"(?P<year>\d{4})", r"(?P<at>at )?(?P<hour>\d\d?)"
_LATE_HOUR = r"(?P<at>at )?(?P<hour>1[3-9]|2[0-3])"  # in English 20h may be a time of day, but 2h is only a wait
_MINUTE, _AM_PM = r"(?P<minute>[0-5]\d)", r"(?: (?P<am_pm>am|pm))?"
# In 1d12h the hours belong to the wait, and are no time of day.
_AHEAD = r"(?P<ahead>\d{1,3}) (?P<unit>weeks|days|d(?! \d+ (?:h|oclock)\b))"

# The ways to write each part. An hour that stands alone counts only with a sign that it is one, such as `at` or `pm`.
_PARTS = {
    "clock": (
        rf"{_HOUR}(?:[:.]{_MINUTE}(?::00)?)?(?P<oclock> oclock)?{_AM_PM}",
        rf"{_LATE_HOUR}[:.]{_MINUTE} (?:h|hours)",
        rf"{_HOUR}-(?P<minute>00|30|45)",
        rf"{_HOUR} oclock (?:and )?(?:(?P<minutes>[0-5]?\d) minutes|{_MINUTE}){_AM_PM}",
        rf"{_HOUR}(?: oclock)? (?:and )?(?P<half>half)(?: oclock)?{_AM_PM}",
        rf"{_LATE_HOUR}(?P<oclock> h)(?: {_MINUTE})?",
        rf"{_HOUR}{_MINUTE} (?P<am_pm>am|pm)",
    ),
    "part of the day": ("(?P<period>morning|afternoon|evening|night)",),
    "days ahead": ("(?P<named_day>today|tomorrow|overmorrow)", f"in {_AHEAD}(?: later)?", f"{_AHEAD} later"),
    "weekday": (f"(?P<weekday>{_WEEKDAY})",),
    "week": ("(?P<week>next|nextweek)",),
    "date": (
        rf"{_YEAR}(?:(?P<iso>-)|[./])(?P<month>\d\d?)[./-]{_DAY}",
        r"(?P<first>\d\d?)(?P<mark>[./-])(?P<second>\d\d?)(?:(?P=mark)(?P<year>\d\d|\d{4}))?",
        rf"{_DAY}(?: th)? {_MONTH}(?: {_YEAR})?",
        rf"{_MONTH} (?:the )?{_DAY}(?: th)?(?: {_YEAR})?",
        rf"(?:{_YEAR} year )?(?P<month>\d\d?) month {_DAY} th",
        rf"{_DAY} th",
        rf"(?<=the |{' |'.join(WEEKDAYS)} ){_DAY}",
    ),
    "zone": (r"@(?P<zone>\S+)",),
    "": ("the", r"at(?= \D)"),  # these add nothing, and may come more than once
}
_PATTERNS = [(part, re.compile(f"{way} ")) for part, ways in _PARTS.items() for way in ways]


def wait_in(sentence: str) -> dict[str, float]:
    """Return the amount of each unit if the whole sentence is a wait, and otherwise nothing."""
    if not (found := _WAIT.fullmatch(_AND_A_HALF.sub(lambda half: f".5 {half[1] or half[2]}", sentence))):
        return {}
    return {unit: float(amount.replace(",", ".")) for unit, amount in found.groupdict().items() if amount}


def groupings(sentence: str, start: int = 0, used: frozenset[str] = frozenset()) -> Iterator[Fields]:
    """Yield the fields of each way to cut the sentence into parts, of which it has no two alike."""
    if start == len(sentence):
        yield {}
    for part, pattern in _PATTERNS:
        if not (part and part in used) and (found := pattern.match(sentence, start)):
            fields = {name: value for name, value in found.groupdict().items() if value}
            for rest in groupings(sentence, found.end(), used | {part}):
                yield fields | rest
