"""Start times and time zones, as organisers type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments.messages.start_times import NotATime, NotATimeZone, StartOutOfRange, read_start, read_zone

BERLIN = ZoneInfo("Europe/Berlin")
FRIDAY_NOON = datetime(2026, 3, 27, 12, tzinfo=BERLIN).timestamp()  # the clocks go forward on Sunday


def read(typed, language="en"):
    return f"{datetime.fromtimestamp(read_start(typed, FRIDAY_NOON, BERLIN.key, language), BERLIN):%a %d %H:%M}"


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        ("in 2h", "en", "Fri 27 14:00"),
        ("In 90 minutes ", "en", "Fri 27 13:30"),
        ("friday 20:00", "en", "Fri 27 20:00"),
        ("friday 9:00", "en", "Fri 03 09:00"),
        ("monday 8pm", "en", "Mon 30 20:00"),
        ("tomorrow 8pm", "de", "Sat 28 20:00"),
        ("20:00", "en", "Fri 27 20:00"),
        ("2026-04-01 19:30", "en", "Wed 01 19:30"),
        ("saturday 00:00", "en", "Sat 28 00:00"),
        ("13:00", "en", "Fri 27 13:00"),
        ("11am", "en", "Sat 28 11:00"),
        ("in 2h30", "en", "Fri 27 14:30"),
        ("in 48 hours", "en", "Sun 29 13:00"),
        ("in 2 days at 8pm", "en", "Sun 29 20:00"),
        ("saturday 8pm UTC", "en", "Sat 28 21:00"),
        ("morgen 20 Uhr", "de", "Sat 28 20:00"),
        ("dans 1h30", "fr", "Fri 27 13:30"),
        ("next friday 20:00", "en", "Fri 03 20:00"),
        ("demain 20h", "fr", "Sat 28 20:00"),
        ("hoje às 20h", "pt_BR", "Fri 27 20:00"),
        ("el lunes a las 20:00", "es", "Mon 30 20:00"),
        ("завтра в 20", "ru", "Sat 28 20:00"),
        ("yarın 20.00", "tr", "Sat 28 20:00"),
        ("明日20時", "ja", "Sat 28 20:00"),
        ("samedi 20h", "fr", "Sat 28 20:00"),
        ("Samstag 20 Uhr", "de", "Sat 28 20:00"),
        (f"<t:{FRIDAY_NOON + 3600:.0f}:R>", "en", "Fri 27 13:00"),
        (f"`<t:{FRIDAY_NOON + 3600:.0f}:F>`", "ja", "Fri 27 13:00"),
    ],
)
def test_a_start_is_read_as_it_was_meant(typed, language, meant):
    assert read(typed, language) == meant


@pytest.mark.parametrize("typed", ["saturday", "tomorrow", "tomorrow at 8", "march 20", "soon", "@everyone", "9" * 30])
def test_what_is_not_a_day_and_a_time_is_refused(typed):
    with pytest.raises(NotATime):
        read(typed)


@pytest.mark.parametrize("typed", ["in 15 days", "yesterday 20:00", "<t:5>"])
def test_a_start_is_within_the_next_two_weeks(typed):
    with pytest.raises(StartOutOfRange):
        read(typed)


def test_a_zone_is_found_by_its_name_or_its_city():
    assert [read_zone(each) for each in ("europe/berlin", "New York", "utc")] == [BERLIN.key, "America/New_York", "UTC"]
    with pytest.raises(NotATimeZone):
        read_zone("../../passwd")
