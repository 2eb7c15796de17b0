"""Turns what was typed into the terms that the grammar reads, by the phrases in `words.toml`."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from itertools import product
from pathlib import Path
from typing import Literal

from msgspec import Struct, toml

from bot.features.tournaments.times.zones import named_zones
from bot.ui.user_text import folded

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MAX_SENTENCES = 256  # each phrase with several meanings multiplies them

_GAP = r"(?:[\s.,'’()、。،]|-(?!\d)|(?<=[^\W\d])-)"
_JAPANESE = r"\u3040-\u9fff"  # which has no spaces between words
_END_OF_WORD = rf"(?:(?<![^\W\d{_JAPANESE}])|(?![^\W\d{_JAPANESE}]))"
_ISO = re.compile(r"(?<=\d{4}-\d\d-\d\d)t(\d\d:\d\d)(?::00(?:\.0+)?)?(?=([+-]?))")
_OFFSET = (
    r"(?:(?:utc|gmt) ?|(?<=:\d\d) ?(?=\+\d\d:?\d\d))(?P<sign>[+-]) ?(?P<hours>1[0-4]|0?\d)(?::?(?P<minutes>[0-5]\d))?"
)


class Language(Struct, frozen=True, forbid_unknown_fields=True):
    dates: list[Literal["day", "month"]]
    examples: list[str]
    weekdays: list[str]
    words: dict[str, str]
    months: list[str] = []
    numbers: list[str] = []
    last_hour: int = 24


@cache
def languages() -> dict[str, Language]:
    return toml.decode(Path(__file__).with_name("words.toml").read_bytes(), type=dict[str, Language])


def language_for(name: str) -> Language:
    return languages().get(name, languages()["en"])


def _key(phrase: str) -> str:
    return re.sub(f"{_GAP}+", " ", folded(phrase)).strip()


def _own_meanings(language: Language) -> dict[str, list[str]]:
    lines = [
        *language.words.items(),
        *zip(WEEKDAYS, language.weekdays, strict=True),
        *zip(MONTHS, language.months, strict=False),
        *((str(number), phrases) for number, phrases in enumerate(language.numbers, 1)),
    ]
    meanings = defaultdict[str, list[str]](list)
    for terms, phrases in lines:
        for phrase in phrases.split(","):
            meanings[_key(phrase)].append(terms)
    return meanings


@cache
def _meanings(language: str) -> dict[str, list[str]]:
    return {**_own_meanings(language_for("en")), **_own_meanings(language_for(language))}


@cache
def _scanner(language: str) -> re.Pattern[str]:
    longest_first = sorted(_meanings(language), key=len, reverse=True)
    phrases = "|".join(f"{_GAP}+".join(map(re.escape, phrase.split())) for phrase in longest_first)
    return re.compile(
        rf"{_OFFSET}(?!\d)|(?P<place>[a-z]+/[a-z/_-]+)|(?P<number>\d+(?:[:./-]\d+|,5(?!\d))*)"
        rf"|(?P<phrase>{phrases}){_END_OF_WORD}|{_GAP}|(?P<unknown>.)"
    )


def _choices(text: str, language: str, now: datetime) -> Iterator[list[str]]:
    """Yield the meanings of each piece of the text. A piece that is not known has none."""
    for found in _scanner(language).finditer(text):
        if found["sign"]:
            yield [f"@{found['sign']}{int(found['hours']):02}:{found['minutes'] or '00'}"]
        elif found["place"]:
            yield [f"@{zone}"] if (zone := named_zones().get(found["place"])) else []
        elif found["number"]:
            yield [found["number"]]
        elif found["phrase"]:
            meanings = _meanings(language)[_key(found["phrase"])]
            is_the_servers = len(meanings) > 1 and found["phrase"].upper() == now.tzname()  # as CST is in Chicago
            yield [f"@{now.tzinfo}"] if is_the_servers else meanings
        elif found["unknown"]:
            yield []


def sentences(typed: str, language: str, now: datetime) -> list[str]:
    """List each string of terms that the text can stand for. Every term has a space after it."""
    text = _ISO.sub(lambda iso: f" {iso[1]} {'utc' if iso[2] else ''}", folded(typed).replace("−", "-"))
    text = text.rstrip("!~〜")  # within a text, a wave would be a range
    choices = list(_choices(text, language, now))
    if math.prod(map(len, choices)) > MAX_SENTENCES:
        return []
    return ["".join(f"{terms} " for terms in chosen if terms) for chosen in product(*choices)]
