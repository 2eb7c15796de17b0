"""Start times and time zones, as organisers type them. The phrases outside English are model-written."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.tournaments.messages.start_times import (
    NotATime,
    NoTimeZone,
    StartOutOfRange,
    UnclearStart,
    read_start,
    suggested_starts,
)
from bot.features.tournaments.times.vocabulary import languages
from bot.features.tournaments.times.zones import NotATimeZone, read_zone
from bot.ui.refusals import explain
from bot.ui.words import LANGUAGES, Words

BERLIN = "Europe/Berlin"
FRIDAY_NOON = "2026-03-27 12:00"  # Berlin's clocks go forward on Sunday, and New York's have already


def instant(local, zone):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).timestamp()


def outcome(typed, language="en", now=FRIDAY_NOON, zone=BERLIN):
    """Return the start in the server's zone, or `?` and those that are offered, or why it is refused."""

    def read(text):
        start = read_start(Words(language), text, instant(now, zone), zone)
        return datetime.fromtimestamp(start.timestamp(), ZoneInfo(zone))

    try:
        return f"{read(typed):%a %d %H:%M}"
    except UnclearStart as question:
        return "? " + ", ".join(f"{each:%a %d %H:%M}" for each in sorted(map(read, question.meanings)))
    except NotATime:
        return "unreadable"
    except StartOutOfRange:
        return "out of range"


# By language, what comes of each of the texts between the bars.
TYPED = {
    "en": {
        "Fri 27 12:30": "in 30 min|30m|in half an hour|+30m|30 minutes from now|in 0.5h",
        "Fri 27 13:00": "in an hour|13:00|1pm|today at 1|60 mins|<t:1774612800:R>|`<t:1774612800:F>`|1774612800",
        "Fri 27 13:30": "In 90 minutes |1h30|1h30m|in 1h 30m|1.5h|in an hour and a half|in 1 hour and 30 minutes",
        "Fri 27 14:00": "in 2h|2h|2 hours|in two hours|in 2 hrs|2 hours later",
        "Fri 27 20:00": "friday 20:00|20:00|8pm|8 PM|8 p.m.|tonight at 8|tonight 8|today at 8|this friday 8pm|Fri 8p"
        "|8 o'clock this evening|today 20h|8pm CET|20:00 Berlin|3pm ET|3pm EDT|noon PT|19:00 UTC|2pm UTC-5|7pm GMT",
        "Fri 27 20:30": "8:30pm|830pm|8.30 pm|20.30|today 8:30|20:30:00",
        "Sat 28 00:00": "saturday 00:00|midnight|tonight at midnight|tonight at 12|friday 24:00|12am|in 12h",
        "Sat 28 01:00": "tonight at 1am|tonight 1:00|1am",
        "Sat 28 11:00": "11am|2026-03-28 11:00|tomorrow morning at 11|tomorrow 11 in the morning",
        "Sat 28 12:00": "tomorrow noon|tomorrow at 12|saturday 12:00|tomorrow 12 noon|in 1 day|24h|in a day",
        "Sat 28 20:00": "tomorrow 8pm|8pm tomorrow|tmrw @ 8pm|Sat, March 28th at 8:00 PM|28 March 2026 20:00|3/28 8pm"
        "|28/3 20:00|28.03.2026 20:00|3/28/26 8pm|the 28th at 8pm|saturday night at 8|on saturday at 20|sat 28 8pm"
        "|2026-03-28T20:00|2026-03-28T19:00:00Z|2026-03-28T15:00:00-04:00|2026-03-28 21:00 +02:00|Saturday - 8pm"
        "|tomorrow 22:00 MSK|tomorrow 3pm America/New_York|tomorrow 9pm GMT+2|sunday 00:30 UTC+5:30",
        "Sun 29 00:00": "1d12h|in 1d12h|1d 12h|in 36 hours|36h|in 1 day and 12 hours|1.5 days|in a day and a half",
        "Sun 29 13:00": "in 48 hours|48h",
        "Sun 29 20:00": "in 2 days at 8pm|day after tomorrow 8pm|in 2d at 20:00",
        "Mon 30 20:00": "monday 8pm|next monday 8pm|monday next week 8pm",
        "Wed 01 19:30": "2026-04-01 19:30|2026/4/1 19:30|april 1 7:30pm|1st of April, 19:30",
        "Fri 03 09:00": "friday 09:00|friday 9am",
        "Fri 03 20:00": "next friday 20:00|in a week at 8pm",
        "? Sat 28 08:00, Sat 28 20:00": "tomorrow at 8|tomorrow 8:00|saturday 8 o'clock",
        "? Fri 27 21:00, Fri 03 09:00": "friday 9:00",
        "? Fri 27 20:00, Sat 28 08:00": "20h|at 8|8:00",
        "? Sat 28 00:00, Sun 29 00:00": "saturday midnight|tomorrow 12am",
        "? Sat 28 20:00, Sat 04 20:00": "next saturday 8pm",
        "? Sat 28 20:00, Sat 28 21:00": "tomorrow 3pm EST|saturday noon PST",
        "? Sun 29 01:30, Sun 29 03:30": "sunday 02:30",
        "? Sun 29 12:00, Sun 29 13:00": "in 2 days|2d",
        "? Wed 01 20:00": "4/1 8pm|1/4 8pm|1.4. 20:00",
        "out of range": "in 15 days|<t:5>|today 9am|in 10 seconds|0m|march 20 8pm|2025-03-28 20:00|may 5 8pm"
        "|3w|in 999999 weeks",
        "unreadable": "saturday|tomorrow|march 30|tonight|soon|@everyone|8|20|2000|yesterday 20:00|2 hours ago|-2h"
        "|friday 8-10pm|8pm to 10pm|20:00-22:00|friday or saturday 8pm|not friday 8pm|every friday 8pm|half 8|25:00"
        "|quarter to 8|13am|8:75pm|friday 28 march 8pm|february 30 8pm|8pm XYZ|8pm AT|8pm Mars/Olympus"
        "|8pm UTC+25|in 1 month"
        "|8pm Etc/GMT+2|in 1:30|1.30h|in 2h EST|next week 8pm|tomorrow morning 8pm|8pm MSK+2|0000-01-01 10:00"
        "|9999-12-31 23:00|999999999999999999999999999999|.|in|in 2h and",
    },
    "es": {
        "Fri 27 12:30": "en media hora|en 30 minutos",
        "Fri 27 13:30": "en 1 hora y media|dentro de una hora y 30 minutos|en 1,5 horas",
        "Fri 27 20:00": "hoy a las 20|esta noche a las 8|a las 8 de la tarde|hoy 20hs|a las 20 horas"
        "|1pm hora de México",
        "Sat 28 08:00": "mañana a las 8 de la mañana|mañana por la mañana a las ocho|a las 8 de la mañana",
        "Sat 28 12:00": "mañana al mediodía",
        "Sat 28 20:30": "mañana 8:30 p. m.|el sábado a las 8 y media de la noche|sabado 20.30|28 de marzo a las 20:30",
        "Sun 29 00:00": "1d12h|en 1 día y 12 horas",
        "Sun 29 20:00": "pasado mañana a las 20:00|domingo 29 a las 20",
        "Mon 30 20:00": "el lunes a las 20:00|el próximo lunes 20:00|el lunes que viene a las 20h",
        "Tue 31 20:00": "mar 20:00|martes 8pm",
        "Wed 01 20:00": "1/4 20:00|el 1 de abril a las 20:00|el día 1 a las 20:00",
        "? Sat 28 08:00, Sat 28 20:00": "mañana a las 8",
        "? Fri 27 20:00, Sat 28 08:00": "20h|20 horas",
        "out of range": "4/1 20:00",
        "unreadable": "mañana|mañana por la tarde|a las 8 menos cuarto|hace 2 horas|de 8 a 10|sábado 28",
    },
    "pt_BR": {
        "Fri 27 12:30": "daqui a meia hora|em 30 min",
        "Fri 27 14:00": "daqui a 2h|daqui 2 horas|em duas horas",
        "Fri 27 20:00": "hoje às 20h|hj 20h|hoje à noite às 8|sexta-feira às 20:00|16h horário de Brasília|16:00 BRT",
        "Sat 28 08:00": "amanhã às 8 da manhã|amanha 08h",
        "Sat 28 12:00": "amanhã ao meio-dia",
        "Sat 28 20:30": "amanhã 20h30|sábado às 20h30min|28/03 às 20:30|dia 28 às 20h30|amanhã 8 e meia da noite",
        "Sun 29 00:00": "1d12h|em 1 dia e 12 horas",
        "Sun 29 20:00": "depois de amanhã às 20h|no domingo 20hs",
        "Mon 30 20:00": "segunda 20h|na próxima segunda às 20h",
        "Wed 01 20:00": "01/04 20h|1 de abril às 20h",
        "? Sat 28 08:00, Sat 28 20:00": "amanhã às 8",
        "? Fri 27 20:00, Sat 28 08:00": "20h",
        "unreadable": "amanhã|2ª feira 20h|ontem 20h|dez para as 8",
    },
    "fr": {
        "Fri 27 12:15": "dans un quart d'heure|dans 15 mn",
        "Fri 27 13:30": "dans 1h30|dans une heure et demie|d’ici 90 minutes",
        "Fri 27 20:00": "à 20h|ce soir 20h|ce soir à 8h|aujourd'hui 20 h 00|20h heure de Paris"
        "|15h heure de l'Est|20h CET",
        "Sat 28 00:00": "ce soir à minuit|minuit",
        "Sat 28 12:00": "demain midi|demain à 12h",
        "Sat 28 20:00": "demain 20h|samedi 20h|sam. 28 mars à 20h|demain soir 8h|le 28/03 à 20 heures"
        "|demain 8h du soir",
        "Sun 29 00:00": "1j12h|1d12h|dans 1 jour et 12 heures",
        "Sun 29 20:00": "après-demain 20h|dans 2 jours à 20h",
        "Mon 30 15:00": "lundi prochain à 3h de l'après-midi",
        "Wed 01 20:30": "le 1er avril à 20h30|1/4 20h30",
        "? Sat 28 08:00, Sat 28 20:00": "demain 8h",
        "? Fri 27 20:00, Sat 28 08:00": "20h",
        "? Sun 29 20:00, Mon 30 09:00": "dans 2 jours 20h",
        "unreadable": "demain|demain soir|20h moins le quart|il y a 2h|de 20h à 22h",
    },
    "de": {
        "Fri 27 12:30": "in einer halben Stunde|in 30 Min.",
        "Fri 27 13:30": "in 1,5 Stunden|in anderthalb Stunden|in 1 Std. 30 Min.",
        "Fri 27 20:00": "heute 20 Uhr|heute Abend um 8|um 20|20:00 Uhr|20.00 Uhr|20 Uhr MEZ|Freitagabend um acht",
        "Sat 28 08:00": "morgen früh um 8|morgen 08:00|morgen 8am",
        "Sat 28 20:00": "morgen 20 Uhr|Samstag 20 Uhr|tomorrow 8pm|Sa., 28.03. 20:00|am 28. März um 20 Uhr"
        "|20 Uhr am Samstag",
        "Sat 28 20:15": "morgen 20 Uhr 15|28.3.26 20.15|morgen 20:15h",
        "Sun 29 00:00": "1d12h|in 1 Tag und 12 Stunden",
        "Sun 29 20:00": "übermorgen 20 Uhr|in 2 Tagen um 20 Uhr",
        "Wed 01 20:00": "1.4. 20:00|01.04.2026 20 Uhr|nächste Woche Mittwoch 20 Uhr",
        "? Sat 28 08:00, Sat 28 20:00": "morgen um 8|morgen 8 Uhr",
        "? Fri 27 20:10": "20.10",
        "unreadable": "morgen|morgen halb 8|viertel nach 8|vor 2 Stunden|28.03.|Freitag bis 20 Uhr",
    },
    "ru": {
        "Fri 27 12:30": "через полчаса|через 30 мин",
        "Fri 27 13:00": "через час|сегодня в час дня",
        "Fri 27 13:30": "через полтора часа|через 1ч30м|через 1 час 30 минут",
        "Fri 27 20:00": "сегодня в 20:00|в 8 вечера|в 20-00|в 22:00 мск|в 22 по Москве|сегодня вечером в восемь",
        "Sat 28 02:00": "в 2 часа ночи|сегодня в 2 ночи",
        "Sat 28 15:00": "завтра в 3 дня|завтра в 3 часа дня",
        "Sat 28 20:00": "завтра в 20|в субботу в 20.00|28 марта в 20:00|28.03 20:00|сб 20:00|28-го в 20 часов",
        "Sun 29 00:00": "1д12ч|1d12h|через 1 день и 12 часов",
        "Sun 29 20:00": "послезавтра в 20:00|через 2 дня в 20:00",
        "Wed 01 20:00": "01.04.2026 20:00|в следующую среду в 20:00",
        "? Sat 28 08:00, Sat 28 20:00": "завтра в 8",
        "unreadable": "завтра|в полвосьмого|без пяти 8|2 часа назад|в 20 мск+2",
    },
    "tr": {
        "Fri 27 12:10": "on dakika sonra|10 dk sonra",
        "Fri 27 13:30": "1 buçuk saat sonra|1 saat 30 dakika sonra|1,5 saat sonra",
        "Fri 27 20:00": "bugün 20:00|bu akşam 8'de|saat 20'de|22.00 TSİ|CUMA 20.00",
        "Fri 27 23:00": "on bir saat sonra",
        "Sat 28 20:00": "yarın 20.00|YARIN 20:00'de|cumartesi günü saat 20:00|28 Mart 20.00|yarin aksam 8"
        "|on saturday 8pm",
        "Sat 28 20:30": "yarın akşam 8 buçukta",
        "Sun 29 00:00": "1d12h|1 gün 12 saat sonra",
        "Mon 30 09:00": "pazartesi sabah 9'da",
        "Wed 01 20:00": "01.04.2026 20:00|1 Nisan saat 20.00|haftaya çarşamba 20:00",
        "? Sat 28 08:00, Sat 28 20:00": "yarın saat 8'de",
        "unreadable": "yarın|2 saat önce|8'e çeyrek var|yirmi bir saat sonra",
    },
    "ja": {
        "Fri 27 12:30": "30分後|あと30分",
        "Fri 27 13:30": "1時間半後|1時間30分後|９０分後",
        "Fri 27 20:00": "20時|今日の20時から|今夜8時|午後8時|２０：００|金曜20時",
        "Sat 28 01:00": "今日25時|金曜 25:00|今夜1時",
        "Sat 28 08:00": "明日の朝8時|明日 午前8時",
        "Sat 28 12:00": "明日の正午|明日20時 JST|日本時間 明日20時",
        "Sat 28 20:00": "明日20時|あした 20:00|3月28日20時|3/28(土) 20:00|2026年3月28日 土曜日 午後8時|28日 20時",
        "Sat 28 20:30": "明日の夜8時半|土曜日20時30分",
        "Sun 29 00:00": "1日12時間後|1d12h|36時間後",
        "Sun 29 20:00": "明後日20時|2日後の20時|日曜20時",
        "Wed 01 20:00": "4/1 20:00|来週の水曜20時",
        "? Sat 28 08:00, Sat 28 20:00": "明日8時",
        "unreadable": "明日|3月28日|2時間前|8時10分前|毎週金曜20時|二十時",
    },
    "ar": {
        "Fri 27 12:30": "بعد نصف ساعة|بعد ٣٠ دقيقة",
        "Fri 27 13:30": "بعد ساعة ونصف|بعد ساعة و30 دقيقة",
        "Fri 27 14:00": "بعد ساعتين|بعد 2 ساعة",
        "Fri 27 20:00": "اليوم الساعة 8 مساءً|الليلة الساعة ٨|الجمعة ٢٠:٠٠|10 م بتوقيت مكة",
        "Sat 28 08:00": "غدا 8 صباحا|غدًا الساعة الثامنة صباحًا",
        "Sat 28 15:00": "غداً 3 بعد الظهر|بكرة الساعة 3 العصر",
        "Sat 28 20:30": "يوم السبت 8:30 م|28 مارس 20:30|٢٨/٣ ٢٠:٣٠|غدا الساعة 8 والنصف مساء",
        "Sun 29 00:00": "1d12h|بعد يوم و12 ساعة",
        "Sun 29 20:00": "بعد غد 20:00|الاحد 8 مساء",
        "Wed 01 20:00": "1/4 20:00|1 نيسان 20:00",
        "? Sat 28 08:00, Sat 28 20:00": "غدا الساعة 8",
        "unreadable": "غدا|قبل ساعتين|بعد المغرب|الساعة 8 إلا ربع",
    },
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_people_type_is_read_as_meant_or_asked_about_or_refused(language):
    expected = {typed: result for result, texts in TYPED[language].items() for typed in texts.split("|")}
    assert {typed: outcome(typed, language) for typed in expected} == expected


@pytest.mark.parametrize(
    ("zone", "now", "typed", "result"),
    [
        ("Asia/Tokyo", "2026-07-01 16:00", "tomorrow 8pm JST", "Thu 02 20:00"),
        ("Asia/Tokyo", "2026-07-01 06:00", "tomorrow 8pm JST", "Thu 02 20:00"),
        ("Asia/Tokyo", "2026-07-01 06:00", "tomorrow 8pm UTC", "? Thu 02 05:00, Fri 03 05:00"),
        ("UTC", "2026-07-01 07:00", "tomorrow 8pm JST", "Thu 02 11:00"),
        ("UTC", "2026-07-02 01:00", "today 11pm ET", "Thu 02 03:00"),
        ("America/New_York", "2026-07-01 12:00", "tomorrow 8pm EST", "? Thu 02 20:00, Thu 02 21:00"),
        ("America/New_York", "2026-07-01 20:30", "today 8pm EST", "? Wed 01 21:00"),
        ("America/New_York", "2026-07-01 12:00", "tomorrow 8pm ET", "Thu 02 20:00"),
        ("America/New_York", "2026-01-07 12:00", "tomorrow 8pm EST", "Thu 08 20:00"),
        ("America/Chicago", "2026-01-07 12:00", "friday 8pm CST", "Fri 09 20:00"),
        ("UTC", "2026-01-07 12:00", "friday 8pm CST", "? Fri 09 12:00, Sat 10 02:00"),
        ("UTC", "2026-01-07 12:00", "friday 8pm IST", "? Fri 09 14:30, Fri 09 18:00, Fri 09 20:00"),
        ("Europe/London", "2026-07-01 12:00", "friday 8pm GMT", "? Fri 03 20:00, Fri 03 21:00"),
        (BERLIN, "2026-07-01 00:30", "tomorrow 8pm", "? Wed 01 20:00, Thu 02 20:00"),
        (BERLIN, "2026-07-01 23:00", "at 12", "? Thu 02 00:00, Thu 02 12:00"),
        (BERLIN, "2026-07-01 20:05", "tonight at 8", "out of range"),
        (BERLIN, "2026-10-23 12:00", "sunday 02:30", "? Sun 25 02:30, Sun 25 02:30"),
        (BERLIN, "2026-12-30 12:00", "jan 2 8pm", "Sat 02 20:00"),
        (BERLIN, "2026-12-30 12:00", "in 2 weeks", "Wed 13 12:00"),
        (BERLIN, "2026-12-30 12:00", "in 1 min", "Wed 30 12:01"),
    ],
)
def test_the_reading_follows_the_season_the_hour_and_the_servers_zone(zone, now, typed, result):
    assert outcome(typed, now=now, zone=zone) == result


@pytest.mark.parametrize(
    ("language", "typed", "result"),
    [
        ("ar", "ساعة 10", "? Wed 10 13:10, Wed 10 22:00, Thu 11 10:00"),
        ("ar", "غدا ساعة 8 مساء", "Thu 11 20:00"),
        ("de", "so gegen 20 Uhr", "? Wed 10 20:00, Sun 14 20:00"),
        ("de", "in 8 Tagen", "? Wed 17 12:00, Thu 18 12:00"),
        ("de", "Donnerstagabend um 8", "Thu 11 20:00"),
        ("es", "12 del día", "Thu 11 12:00"),
        ("es", "en ocho días a las 20:00", "? Wed 17 20:00, Thu 18 20:00"),
        ("fr", "d'ici 20h", "? Wed 10 20:00, Thu 11 08:00"),
        ("fr", "dans huit jours à 20h", "? Wed 17 20:00, Thu 18 20:00"),
        ("fr", "dans quinze jours", "? Wed 24 12:00"),
        ("pt_BR", "hoje às 20h PT", "? Wed 10 21:00, Thu 11 05:00"),
        ("tr", "in 90s", "? Wed 10 12:01, Sun 14 06:00"),
        ("ja", "明日20時〜", "Thu 11 20:00"),
        ("ja", "20時〜22時", "unreadable"),
        ("en", "tomorrow around 8pm!", "Thu 11 20:00"),
        ("en", "friday 20:00 hrs", "Fri 12 20:00"),
        ("en", "1pm Eastern Standard Time", "? Wed 10 19:00, Wed 10 20:00"),
    ],
)
def test_a_turn_of_phrase_is_not_taken_word_for_word(language, typed, result):
    assert outcome(typed, language, now="2026-06-10 12:00") == result


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_has_one_reading(language):
    for example in languages()[language].examples:
        assert outcome(example, language)[0].isupper(), example


ZONES = st.sampled_from(
    [
        BERLIN,
        "Etc/UTC",
        "America/New_York",
        "America/Santiago",
        "Asia/Kolkata",
        "Australia/Lord_Howe",
        "Pacific/Kiritimati",
    ]
)
# Half of them are in the weeks in which the clocks change.
NOWS = st.integers(int(instant("2026-01-01", "UTC")), int(instant("2029-01-01", "UTC"))) | st.builds(
    lambda day, seconds: int(instant(day, "UTC")) + seconds,
    st.sampled_from(["2026-03-01", "2026-03-22", "2026-08-30", "2026-09-27", "2026-10-20"]),
    st.integers(0, 14 * 86400),
)
# A way to name a day, and then each way to write the hour, in each language.
WRITTEN = {
    "en": ("tomorrow", "{M}/{D}", "{D}/{M}", "{H}:{m}", "at {h}:{m}", "{h}:{m}{p}"),
    "es": ("mañana", "el {D}/{M}", "el {D}", "a las {H}:{m}", "a las {h}:{m}", "{H}.{m} hs"),
    "pt_BR": ("amanhã", "{D}/{M}", "dia {D}", "às {H}h{m}", "às {h}:{m}", "{H}:{m}"),
    "fr": ("demain", "le {D}/{M}", "{D}/{M}/{Y}", "{H}h{m}", "à {h}h{m}", "à {H} h {m}"),
    "de": ("morgen", "{D}.{M}.", "am {D}.{M}.{Y}", "{H}.{m}", "um {h}:{m}", "{H} Uhr {m}"),
    "ru": ("завтра", "{D}.{M}", "{D}-го", "в {H}:{m}", "в {h}.{m}", "{H}.{m}"),
    "tr": ("yarın", "{D}.{M}.{Y}", "{D}/{M}", "{H}.{m}", "saat {h}:{m}", "{H}:{m}'da"),
    "ja": ("明日", "{M}月{D}日", "{M}/{D}", "{H}時{m}分", "{h}時{m}分", "{H}:{m}"),
    "ar": ("غدا", "{D}/{M}", "{Y}/{M}/{D}", "{H}:{m}", "الساعة {h}:{m}", "الساعة {H}:{m}"),
}


def offered(language, typed, now, zone):
    """Return the instant that is taken, or all those that the question offers."""
    try:
        return [read_start(Words(language), typed, now, zone).timestamp()]
    except UnclearStart as question:
        return [read_start(Words(language), each, now, zone).timestamp() for each in question.meanings]


@settings(max_examples=1500)
@given(st.sampled_from(sorted(WRITTEN)), NOWS, ZONES, st.none() | ZONES, st.integers(2, 6 * 1440), st.data())
def test_a_start_that_is_written_down_comes_back_or_is_among_those_offered(language, now, zone, named, minutes, data):
    meant = (now // 60 + minutes) * 60
    today, start = (datetime.fromtimestamp(each, ZoneInfo(named or zone)) for each in (now, meant))
    tomorrow, *dates = WRITTEN[language][:3]
    days = [*dates, languages()[language].weekdays[start.weekday()].partition(",")[0]]
    days += [tomorrow] * (start.date() - today.date() == timedelta(days=1))
    clocks = [each for each in WRITTEN[language][3:] if start.hour or "{h}" not in each]
    typed = f"{data.draw(st.sampled_from(days))} {data.draw(st.sampled_from(clocks))} {named or ''}".format(
        Y=start.year,
        M=start.month,
        D=start.day,
        H=start.hour,
        h=start.hour % 12 or 12,
        m=f"{start:%M}",
        p=f"{start:%p}",
    )
    assert meant in offered(language, typed, now, zone), typed


@given(st.sampled_from(LANGUAGES), NOWS, ZONES, st.integers(0, 12), st.integers(1, 23), st.integers(0, 59))
def test_a_wait_is_that_long_whatever_the_clocks_do(language, now, zone, days, hours, minutes):
    assert offered(language, f"{days}d{hours}h{minutes}m", now, zone) == [
        now + ((days * 24 + hours) * 60 + minutes) * 60
    ]


@settings(max_examples=1000)
@given(st.sampled_from(LANGUAGES), NOWS, ZONES, st.data())
def test_any_jumble_of_words_is_suggested_as_it_will_be_read(language, now, zone, data):
    known = sorted({word for texts in TYPED[language].values() for word in texts.replace("|", " ").split()})
    typed = " ".join(data.draw(st.lists(st.sampled_from(known) | st.text(max_size=3), min_size=1, max_size=4)))[:100]
    shown = suggested_starts(_ := Words(language), typed, now, zone)
    assert next(iter(shown.values())) == typed or not typed.strip()
    readings = {label: value for label, value in shown.items() if "⏳" in label}
    for label, value in readings.items():
        start = read_start(_, value, now, zone).timestamp()
        assert len(label) <= 100 and 50 <= start - now <= 14 * 86400 + 60
        with suppress(StartOutOfRange):  # a label has no seconds
            assert read_start(_, label, now, zone).timestamp() == start // 60 * 60
    if typed not in readings.values():
        with pytest.raises((NotATime, UnclearStart, StartOutOfRange)):
            read_start(_, typed, now, zone)


def test_a_zone_is_found_by_its_name_or_its_city():
    found = [read_zone(each) for each in ("europe/berlin", "New York", "São Paulo", "utc")]
    assert found == [BERLIN, "America/New_York", "America/Sao_Paulo", "Etc/UTC"]


@pytest.mark.parametrize("typed", ["../../passwd", "EST", "Etc/GMT+2", "GMT+2"])
def test_a_zone_that_would_mislead_is_refused(typed):
    with pytest.raises(NotATimeZone):
        read_zone(typed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_for_a_server_with_no_zone_can_be_used_there(language):
    with pytest.raises(NoTimeZone) as refused:
        read_start(_ := Words(language), "20:00", now := instant(FRIDAY_NOON, BERLIN), "UTC")
    *examples, _command = re.findall("`(.+?)`", explain(_, refused.value))
    assert [read_start(_, each, now, "UTC").timestamp() > now for each in examples] == [True] * 3
