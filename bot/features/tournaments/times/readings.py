"""Counts on from now to every moment that a text can mean."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.features.tournaments.times.grammar import Fields, groupings, wait_in
from bot.features.tournaments.times.vocabulary import MONTHS, WEEKDAYS, Language, language_for, sentences
from bot.features.tournaments.times.zones import zone_of

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
MAX_WAIT = 5000 * WEEK  # so that a date can hold its end
BEDTIME = 4  # before this hour, people who have yet to sleep call the coming day tomorrow
_NAMED_DAYS = {"today": 0, "tomorrow": 1, "overmorrow": 2}
# Hours are counted from the midnight that begins the day, so Friday night's 1:00 is hour 25 of Friday.
_PERIODS = {
    "morning": range(13),
    "afternoon": range(12, 22),
    "evening": range(16, 25),
    "night": (*range(6), *range(16, 30)),
}


class Readings(NamedTuple):
    moments: list[datetime]  # no two at the same instant, each in the zone that it was read in
    may_lack_a_time: bool = False  # as 20.10 does, if it is a day in October
    needs_a_zone: bool = False  # it may be a time of day, and names none


def _hours(fields: Fields, language: Language, has_day: bool) -> list[int]:
    hour, am_pm, period = int(fields["hour"]), fields.get("am_pm"), fields.get("period")
    is_marked = fields.keys() & {"at", "oclock", "minute", "minutes", "half", "am_pm", "period"}
    if not is_marked or hour > (23 if am_pm else language.last_hour):
        return []
    if am_pm == "pm":
        hours = [hour % 12 + 12]
    elif am_pm == "am":
        hours = [0, 24] if hour == 12 else [hour] * (hour < 12)
    elif period:
        hours = [hour] if hour > 12 else list(range(hour % 12, 36, 12))
    elif hour > 12 or fields["hour"][0] == "0" or (hour == 12 and has_day) or (hour >= 10 and "iso" in fields):
        hours = [hour]
    else:
        hours = [hour + 12, hour]
    if period == "night":
        hours += [each + 24 for each in hours]
    return [each for each in dict.fromkeys(hours) if not period or each in _PERIODS[period]]


def _dates(fields: Fields, language: Language, today: date) -> Iterator[date]:
    """Yield the dates that a written one can be. With no year or month, it is the next or one in the week just gone."""
    if "first" in fields:
        orders = {"day": (fields["second"], fields["first"]), "month": (fields["first"], fields["second"])}
        for month, its_day in (orders[first] for first in language.dates):
            yield from _dates({"month": month, "day": its_day, "year": fields.get("year", "")}, language, today)
        return
    day, written = int(fields["day"]), fields.get("month")
    number = MONTHS.index(written) + 1 if written in MONTHS else int(written) if written else None
    if year := fields.get("year"):
        with suppress(ValueError):
            yield date(int(year) + 2000 * (len(year) == 2), number or 0, day)
        return
    coming = (today + DAY * ahead for ahead in range(-7, 366))
    if found := next((each for each in coming if each.day == day and number in (None, each.month)), None):
        yield found


def _in_next_week(today: date, weekday: int) -> list[date]:
    """List that day in the coming week, which begins on Monday for some and on Sunday for others."""
    return [today + DAY * (7 - (today.weekday() - first) % 7 + (weekday - first) % 7) for first in (0, 6)]


def _named_days(fields: Fields, language: Language, now: datetime) -> list[date] | None:
    """List the days that agree with all that is said of the day. Return None if no more than a weekday is."""
    today, said = now.date(), list[list[date]]()
    weekday = WEEKDAYS.index(fields["weekday"]) if "weekday" in fields else None
    if fields.keys() & {"named_day", "ahead"}:
        ahead = _NAMED_DAYS[fields["named_day"]] if "named_day" in fields else int(fields["ahead"])
        ahead *= 7 if fields.get("unit") == "weeks" else 1
        said.append([today + DAY * ahead] + [today + DAY * (ahead - 1)] * (ahead > 0 and now.hour < BEDTIME))
    if fields.keys() & {"day", "first"}:
        said.append(list(_dates(fields, language, today)))
    if week := fields.get("week"):
        if weekday is None:
            return []
        coming = today + DAY * ((weekday - today.weekday() - 1) % 7 + 1)
        said.append([coming] * (week == "next") + _in_next_week(today, weekday))
    if not said:
        return None
    return [day for day in said[0] if all(day in others for others in said) and weekday in (None, day.weekday())]


def _on_the_wall(wall: datetime, zone: tzinfo | None) -> list[datetime]:
    """List the instants of a local time. They differ where a change of the clocks skips it or shows it twice."""
    return [wall.replace(tzinfo=zone, fold=fold) for fold in (0, 1)]


def _to_come(moments: list[datetime], now: datetime) -> list[datetime]:
    return [each for each in moments if each.timestamp() > now.timestamp()]


def _at_a_time(fields: Fields, language: Language, now: datetime) -> Iterator[datetime]:
    there = now.astimezone(zone_of(fields["zone"])) if "zone" in fields else now
    days = _named_days(fields, language, there)
    if days is not None and now.tzname() != "UTC":  # the organiser's today may be the server's, and not the zone's
        days += _named_days(fields, language, now) or []
    minute = int(fields.get("minute") or fields.get("minutes") or 30 * ("half" in fields))
    hours = _hours(fields, language, has_day=days is not None or "weekday" in fields)

    def on(day: date, hour: int) -> list[datetime]:
        return _on_the_wall(datetime.combine(day, time()) + timedelta(hours=hour, minutes=minute), there.tzinfo)

    if days is None:
        coming = [there.date() + DAY * ahead for ahead in range(-1, 8)]
        fitting = [day for day in coming if fields.get("weekday") in (None, WEEKDAYS[day.weekday()])]
        for hour in hours:
            yield from next(filter(None, (_to_come(on(day, hour), now) for day in fitting)))
    for day in days or ():
        if date.min + WEEK < day < date.max - WEEK:
            moments = [moment for hour in hours for moment in on(day, hour)]
            yield from _to_come(moments, now) or moments  # at noon, "today at 8" is not the morning


def _after(amounts: dict[str, float], now: datetime) -> Iterator[datetime]:
    """Yield the end of a wait. If it is in whole days, the same hour on that day may be meant instead."""
    wait = min(timedelta(**amounts), MAX_WAIT)
    yield datetime.fromtimestamp(now.timestamp() + wait.total_seconds(), now.tzinfo)
    if amounts.keys() <= {"weeks", "days"} and not wait % DAY:
        yield now + wait


def _readings_in(typed: str, name: str, language: Language, now: datetime) -> Readings:
    waits, times = list[datetime](), list[datetime]()
    may_lack_a_time = needs_a_zone = False
    for sentence in sentences(typed, name, now):
        if wait := wait_in(sentence):
            waits += _after(wait, now)
        for fields in groupings(sentence):
            if "hour" in fields:
                times += (found := list(_at_a_time(fields, language, now)))
                needs_a_zone |= bool(found) and "zone" not in fields
            elif fields.keys() & {"day", "first"} and "period" not in fields:
                may_lack_a_time |= bool(_named_days(fields, language, now))
    by_instant = dict[float, datetime]()
    for moment in times + waits:
        by_instant.setdefault(moment.timestamp(), moment)
    return Readings(list(by_instant.values()), may_lack_a_time, needs_a_zone)


def readings_of(typed: str, language: str, now: datetime) -> Readings:
    """Read the text in the language or, if it means nothing there, in English. `now` is in the server's zone."""
    own = _readings_in(typed, language, language_for(language), now)
    return own if own.moments or language == "en" else _readings_in(typed, "en", language_for(language), now)
