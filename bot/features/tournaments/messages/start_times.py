"""A tournament's start as its organiser types it. Text that can mean more than one moment is never taken.

The first reading looks through the time zone database, so these functions belong on a thread.
"""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.features.tournaments.times.readings import Readings, readings_of
from bot.features.tournaments.times.vocabulary import language_for
from bot.features.tournaments.times.zones import named_zones
from bot.refusal import Examples, Moment, Refusal
from bot.store.casinos.economy import NO_TIME_ZONE
from bot.translatable import N_
from bot.ui import names
from bot.ui.user_text import one_line
from bot.ui.words import Words

MIN_AHEAD, MAX_AHEAD = timedelta(seconds=50), timedelta(weeks=2, minutes=1)  # so that "in 1 min" and "in 2 weeks" do
MAX_OFFERED = 8

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>|(\d{10})")
# A suggestion's label can arrive in place of its value, as when a command is pasted.
_LABEL = re.compile(r"(\d{4}-\d\d-\d\d \d\d:\d\d \S+) · .*")


class NotATime(Refusal):
    typed: str
    examples: Examples
    said = N_("I can't read {typed} as a day and a time. Try a Discord timestamp, or one of these: {examples}")


class UnclearStart(Refusal):
    typed: str
    meanings: Examples
    said = N_(
        "{typed} can be read in more than one way. Send the command again with the start that you mean: {meanings}"
    )


class NoTimeZone(Refusal):
    said = N_(
        "This server has no time zone. Name yours, as in `20:00 Europe/Berlin` or `8pm ET`, or give a wait, such as "
        "`in 2h`. An admin can set the server's with `/casino tournaments time_zone:`."
    )


class StartOutOfRange(Refusal):
    read_as: Moment
    said = N_("A start must be from a minute to two weeks ahead. I read yours as this:")


def _readings(_: Words, typed: str, now: datetime) -> Readings:
    text = one_line(typed).strip("`")
    if stamp := _TIMESTAMP.fullmatch(text):
        return Readings([datetime.fromtimestamp(int(stamp[1] or stamp[2]), now.tzinfo)])
    return readings_of(label[1] if (label := _LABEL.fullmatch(text)) else text, _.language, now)


def _is_in_range(moment: datetime, now: datetime) -> bool:
    return MIN_AHEAD.total_seconds() <= moment.timestamp() - now.timestamp() <= MAX_AHEAD.total_seconds()


def _on_a_real_clock(moment: datetime) -> datetime:
    """Return the moment as its zone's clocks will show it, which differs if they skip the time that was typed."""
    return datetime.fromtimestamp(moment.timestamp(), moment.tzinfo)


def _written(moment: datetime) -> str:
    """Write a moment so that it has one reading in any language."""
    moment = _on_a_real_clock(moment)
    is_shown_once = moment.replace(fold=0).utcoffset() == moment.replace(fold=1).utcoffset()
    has_name = is_shown_once and (str(moment.tzinfo) == "UTC" or str(moment.tzinfo).lower() in named_zones())
    zone = moment.tzinfo if has_name else f"UTC{moment.isoformat()[-6:]}"
    return f"{moment:%Y-%m-%d %H:%M} {zone}"


def _chosen(_: Words, typed: str, readings: Readings, now: datetime) -> datetime:
    if not readings.moments:
        raise NotATime(typed, tuple(language_for(_.language).examples))
    if readings.needs_a_zone and str(now.tzinfo) == NO_TIME_ZONE:
        raise NoTimeZone
    if not (possible := [each for each in readings.moments if _is_in_range(each, now)]):
        raise StartOutOfRange(readings.moments[0].timestamp())
    if len(readings.moments) > 1 or readings.may_lack_a_time:
        raise UnclearStart(typed, tuple(map(_written, possible[:MAX_OFFERED])))
    return possible[0]


def _local(now: float, time_zone: str) -> datetime:
    return datetime.fromtimestamp(int(now), ZoneInfo(time_zone))


def read_start(_: Words, typed: str, now: float, time_zone: str) -> datetime:
    """Return the start in the zone that it names, or else in the server's, or refuse it."""
    local = _local(now, time_zone)
    return _chosen(_, typed, _readings(_, typed, local), local)


def _label(_: Words, moment: datetime, now: datetime) -> str:
    """Write a start with its weekday and the wait until it, which is the same in whatever zone the organiser lives."""
    weekday = language_for(_.language).weekdays[_on_a_real_clock(moment).weekday()].partition(",")[0]
    hours, minutes = divmod(round((moment.timestamp() - now.timestamp()) / 60), 60)
    lengths = (hours // 24 * 86400, hours % 24 * 3600, minutes * 60 if hours < 24 else 0)
    wait = " ".join(names.duration(_, seconds) for seconds in lengths if seconds)
    return f"{_written(moment)} · {weekday} · ⏳ {wait}"


def suggested_starts(_: Words, typed: str, now: float, time_zone: str) -> dict[str, str]:
    """Show how the text will be read, as labels and their values.

    The first value is always the text itself, so that Enter never picks one of several readings.
    """
    examples = {example: example for example in language_for(_.language).examples}
    if not typed.strip():
        return examples
    readings = _readings(_, typed, local := _local(now, time_zone))
    try:
        return {_label(_, _chosen(_, typed, readings, local), local): typed}
    except NotATime:
        return {_("Type a day and a time, as in these examples"): typed} | examples
    except StartOutOfRange:
        return {_("A start must be from a minute to two weeks ahead"): typed}
    except NoTimeZone:
        question = _("Add your time zone, as in 20:00 Europe/Berlin or 8pm ET")
    except UnclearStart:
        question = _("Which do you mean?")
    possible = [each for each in readings.moments if _is_in_range(each, local)][:MAX_OFFERED]
    return {question: typed} | {_label(_, each, local): _written(each) for each in possible}
