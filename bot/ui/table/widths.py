"""Whether a line of a message would wrap on a phone. Fonts differ, so this is an estimate, in a phone's pixels."""

import re
import unicodedata
from functools import lru_cache

_LINE = 262  # a container has 265 on a screen of 390
_LETTER, _NARROW, _WIDE, _EMOJI = 9, 4, 16, 22
_IN_CODE, _AROUND_CODE, _AROUND_MENTION = 8.4, 10, 20
_SUIT = 6  # more than a letter in code

_PART = re.compile(r"`(?P<code>[^`]*)`|(?P<mention><@\d+>)|(?P<emoji><:\w+:\d+>)|(?P<plain>[^`<]+)")
_UNSEEN = dict.fromkeys(
    map(ord, "*\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}\u200e\u200f\u2066\u2067\u2068\u2069")
)


@lru_cache(maxsize=1024)
def fits_a_phone(line: str, name: str = "") -> bool:
    """`name` is what its mention shows."""
    width = 0.0
    for part in _PART.finditer(line.translate(_UNSEEN)):
        match part.lastgroup:
            case "code":
                width += _AROUND_CODE + _IN_CODE * len(part["code"]) + _SUIT * sum(map(part["code"].count, "♠♥♦♣"))
            case "mention":
                width += _AROUND_MENTION + _width(name)
            case "emoji":
                width += _EMOJI
            case _:
                width += _width(part[0])
    return width <= _LINE


def _width(text: str) -> int:
    return sum(map(_character_width, text))


@lru_cache(maxsize=256)
def _character_width(character: str) -> int:
    if character.isspace() or character in "·,.ijlI":
        return _NARROW
    return _WIDE if unicodedata.east_asian_width(character) in "WF" else _LETTER
