"""When a tournament starts, as its organiser types it, and the time zone that it is read in."""

import re
import unicodedata
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.refusal import Examples, Moment, Refusal
from bot.translatable import N_
from bot.ui.user_text import one_line

MIN_AHEAD, MAX_AHEAD = timedelta(seconds=50), timedelta(weeks=2, minutes=1)  # so that "in 1 min" and "in 2 weeks" do
EXAMPLES = ("in 2h", "friday 20:00", "tomorrow 8pm")

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>|(\d{10})")
_IS_A_WAIT = re.compile(r"^(?:in|dans|en|em|dentro de|daqui a|через|بعد) |(?:sonra|後)$")
_AT = r"(?:\b(?:at|um|à|às|as|a las?|в|saat|الساعة) )"
# The library knows days and waits in every language, but takes "demain 20h" for a day and twenty hours from now.
_CLOCKS = [
    re.compile(rf"{_AT}?(?<![\d.:/-]){clock}")
    for clock in (
        r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?",
        r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::00)?(?: ?(?:uhr|h)\b)?",
        r"(?P<hour>\d\d?)\.(?P<minute>\d\d)(?: uhr)?$",
        r"(?P<hour>\d\d?) ?(?:h|uhr|時)(?P<minute>\d\d)?分?$",
        rf"{_AT}(?P<hour>1[3-9]|2[0-3])$",  # an hour alone, where it can't be the morning's
    )
]


class NotATime(Refusal):
    typed: str
    examples: Examples
    said = N_("I can't read {typed} as a day and a time. Try a Discord timestamp, or one of these: {examples}")


class StartOutOfRange(Refusal):
    read_as: Moment
    said = N_("A start must be from a minute to two weeks ahead. I read yours as this:")


class NotATimeZone(Refusal):
    typed: str
    said = N_("I don't know the time zone {typed}. Type a large city near you, and pick from the list.")


def _parse(text: str, now: datetime, language: str) -> datetime | None:
    """Read a date and time, in local time unless the text names a zone."""
    from dateparser.date import DateDataParser  # which takes 10 MB that most bots never need

    settings = {"RELATIVE_BASE": now.replace(tzinfo=None), "TIMEZONE": "UTC", "PREFER_DATES_FROM": "future"}
    languages = list(dict.fromkeys([language.partition("_")[0], "en"]))
    try:
        found: datetime | None = (
            DateDataParser(languages, use_given_order=True, settings=settings).get_date_data(text).date_obj
        )
    except (OverflowError, ValueError):
        return None
    return found


def _after_a_wait(text: str, now: datetime, language: str) -> float | None:
    found = _parse(re.sub(r"(\d) ?h ?(\d\d)$", r"\1h \2min", text).replace("daqui a", "em"), now, language)
    return now.timestamp() + (found.replace(tzinfo=now.tzinfo) - now).total_seconds() if found else None


def _at_a_time(clock: re.Match[str], now: datetime, language: str) -> float | None:
    parts, text = clock.groupdict(), clock.string
    hour, minute = int(parts["hour"]), int(parts.get("minute") or 0)
    if half := parts.get("half"):
        hour = hour % 12 + 12 * (half == "p")
    text = f"{text[: clock.start()]} {hour:02}:{minute:02} {text[clock.end() :]}".strip().removeprefix("el ")
    if not (found := _parse(text, now, language)) or not (found.tzinfo or (found.hour, found.minute) == (hour, minute)):
        return None
    # On a Friday morning, the library takes "friday 20:00" for next week's.
    sooner = _parse(text, now - timedelta(days=1), language) or found
    starts, sooner_starts = (each.replace(tzinfo=each.tzinfo or now.tzinfo).timestamp() for each in (found, sooner))
    is_today = found - sooner == timedelta(weeks=1) and sooner_starts > now.timestamp() and "next" not in text
    return sooner_starts if is_today else starts


def _read(text: str, now: datetime, language: str) -> float | None:
    """Read a moment. Return None for a day with no time, or with one that could be the morning's or the evening's."""
    if stamp := _TIMESTAMP.fullmatch(text):
        return float(stamp[1] or stamp[2])
    is_wait = _IS_A_WAIT.search(text) or (language == "en" and re.fullmatch(r"\d+ ?[hm]\w*(?: ?\d+ ?m\w*)?", text))
    clock = next(filter(None, (each.search(text) for each in (_CLOCKS[:2] if is_wait else _CLOCKS))), None)
    return _at_a_time(clock, now, language) if clock else _after_a_wait(text, now, language) if is_wait else None


def read_start(typed: str, now: float, time_zone: str, language: str) -> float:
    """Read a start time that was typed, or refuse it. This is slow, so it belongs on a thread."""
    text = "".join(str(unicodedata.decimal(char, char)) for char in unicodedata.normalize("NFKC", one_line(typed)))
    starts = _read(text.strip("`").lower(), datetime.fromtimestamp(int(now), ZoneInfo(time_zone)), language)
    if starts is None:
        raise NotATime(typed, EXAMPLES)
    if not MIN_AHEAD.total_seconds() <= starts - now <= MAX_AHEAD.total_seconds():
        raise StartOutOfRange(starts)
    return starts


@cache
def _zones() -> dict[str, str]:
    """Return the zones named after places, by their names in lower case. `EST` is left out: it has no summer time."""
    return {zone.lower(): zone for zone in sorted(available_timezones()) if "/" in zone or zone == "UTC"}


def _key(typed: str) -> str:
    return one_line(typed).lower().replace(" ", "_")


def zones_like(typed: str) -> list[str]:
    return [zone for key, zone in _zones().items() if _key(typed) in key and not key.startswith("etc/")]


def read_zone(typed: str) -> str:
    """Read a time zone from its name, or from its city's alone."""
    by_city = [zone for key, zone in _zones().items() if key.endswith(f"/{_key(typed)}") and not key.startswith("etc/")]
    if not (zone := _zones().get(_key(typed)) or next(iter(by_city), None)):
        raise NotATimeZone(typed)
    return zone
