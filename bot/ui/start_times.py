"""When a tournament starts, as its organiser types it, and the time zone that it is read in."""

import re
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.refusal import Examples, Moment, Refusal
from bot.ui.user_text import one_line

LEAST_AHEAD, MOST_AHEAD = timedelta(seconds=50), timedelta(weeks=2, minutes=1)  # so that "in 1 min" and "in 2 weeks" do
EXAMPLES = ("in 2h", "friday 20:00", "tomorrow 8pm")

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>|(\d{10})")
_ON_THE_HOUR = re.compile(r"\b(\d{1,2}) ?(?:h|uhr|時)(\d\d)?$")  # "vendredi 20h", which the library takes for a day
_MIDNIGHT = re.compile(r"\b0?0[:.]00|12(:00)? ?am|midnight")


class NotATime(Refusal):
    typed: str
    examples: Examples


class StartOutOfRange(Refusal):
    read_as: Moment


class NotATimeZone(Refusal):
    typed: str


def _parse(text: str, now: datetime, language: str) -> datetime | None:
    """None for a day with no time of day."""
    from dateparser.date import DateDataParser  # which takes 10 MB that most bots never need

    settings = {
        "RELATIVE_BASE": now.replace(tzinfo=None),
        "TIMEZONE": str(now.tzinfo),
        "RETURN_AS_TIMEZONE_AWARE": True,
        "PREFER_DATES_FROM": "future",
    }
    parser = DateDataParser(
        list(dict.fromkeys([language.partition("_")[0], "en"])), use_given_order=True, settings=settings
    )
    try:
        found: datetime | None = parser.get_date_data(text).date_obj
    except (OverflowError, ValueError):
        return None
    return found if found and (found.time() != time() or found.microsecond or _MIDNIGHT.search(text)) else None


def _read(text: str, now: datetime, language: str) -> datetime | None:
    if not (found := _parse(text, now, language)):
        return None
    # On a Friday morning, the library takes "friday 20:00" for next week's.
    from_yesterday = _parse(text, now - timedelta(days=1), language) or found
    is_today = from_yesterday > now and round((found - from_yesterday) / timedelta(days=1)) == 7 and "next" not in text
    return from_yesterday if is_today else found


def read_start(typed: str, now: float, time_zone: str, language: str) -> float:
    """Takes a moment, so it belongs on a thread."""
    text, here = one_line(typed).strip("`").lower(), datetime.fromtimestamp(now, ZoneInfo(time_zone))
    if stamp := _TIMESTAMP.fullmatch(text):
        starts = float(stamp[1] or stamp[2])
    elif found := _read(text, here, language) or _read(
        _ON_THE_HOUR.sub(lambda hour: f"{hour[1]}:{hour[2] or '00'}", text), here, language
    ):
        starts = found.timestamp()
    else:
        raise NotATime(typed, EXAMPLES)
    if not LEAST_AHEAD.total_seconds() <= starts - now <= MOST_AHEAD.total_seconds():
        raise StartOutOfRange(starts)
    return starts


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def _key(typed: str) -> str:
    return one_line(typed).lower().replace(" ", "_")


def zones_like(typed: str) -> list[str]:
    return [zone for key, zone in _zones().items() if _key(typed) in key and not key.startswith("etc/")]


def read_zone(typed: str) -> str:
    """A zone's name, or its city's alone."""
    by_city = [zone for key, zone in _zones().items() if key.endswith(f"/{_key(typed)}") and not key.startswith("etc/")]
    if not (zone := _zones().get(_key(typed)) or next(iter(by_city), None)):
        raise NotATimeZone(typed)
    return zone
