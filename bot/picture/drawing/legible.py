"""What to show in place of text that the fonts cannot draw."""

import re
import unicodedata
from functools import lru_cache

from bot.picture.drawing.lettering import can_draw
from bot.picture.scene import Caption, Cloth

_MAX_NAME_LENGTH = 40
_ACCENT = "[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]"


@lru_cache(maxsize=512)
def seat_name(names: tuple[str, ...], number: int) -> str:
    """Return the first of the names that can be drawn, or else the seat's number."""
    return player_name(names) or f"#{number}"


def player_name(names: tuple[str, ...]) -> str:
    """Return the first of the names that can be drawn, or an empty string."""
    return next(filter(None, map(_undecorated, names)), "")


@lru_cache(maxsize=512)
def label(text: str) -> str:
    """Return a number or a tag without whatever cannot be drawn."""
    return " ".join("".join(filter(can_draw, _plain(text))).split())


@lru_cache(maxsize=64)
def cloth_lines(cloth: Cloth) -> tuple[str, ...]:
    words = tuple(map(_plain, cloth.words))
    return words if all(map(can_draw, "".join(words))) else tuple(map(label, cloth.symbols))


@lru_cache(maxsize=128)
def caption(text: Caption) -> str:
    words = _plain(text.words)
    return words if all(map(can_draw, words)) else label(text.symbol)


def _plain(text: str) -> str:
    """Return the text with ordinary spaces and digits, and no invisible formatting."""
    visible = (each for each in unicodedata.normalize("NFC", text) if unicodedata.category(each) != "Cf")
    return "".join(" " if each.isspace() else str(unicodedata.decimal(each, each)) for each in visible)


def _undecorated(name: str) -> str:
    """Return the name without its ornaments, or an empty string if too little of it would be left."""
    if name.isascii() and name.isprintable():
        return " ".join(name[:_MAX_NAME_LENGTH].split())
    apart = unicodedata.normalize("NFKD", name)
    if re.search(_ACCENT + "{3}", apart):  # no language stacks three
        apart = re.sub(_ACCENT, "", apart)
    name = _plain(apart)[:_MAX_NAME_LENGTH]
    letters = [can_draw(each) for each in name if each.isalpha()]
    if letters and letters.count(True) <= letters.count(False):
        return ""
    kept = " ".join("".join(filter(can_draw, name)).split())
    return kept if kept == name or any(map(str.isalnum, kept)) else ""
