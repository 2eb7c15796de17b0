"""Tidies what people type, so that it stays text: it cannot ping, link or change the layout."""

import re
import unicodedata

from bot.refusal import Count, Refusal
from bot.translatable import N_, Nn_

MAX_CURRENCY_LENGTH = 20
MAX_EMOJI_LENGTH = 60  # of the markup of a server's emoji
SERVER_EMOJI = re.compile(r"<a?:(?P<name>\w+):(?P<id>\d+)>")

_EMOJI = r"[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"
# What makes one emoji of several characters: a joiner, a skin tone, a region's flag, a keycap.
_EMOJI_PARTS = re.compile(
    rf"(?<={_EMOJI})(?:\u200d(?={_EMOJI})|[\U0001f3fb-\U0001f3ff]|[\U000e0061-\U000e007a]{{2,6}}\U000e007f)"
    r"|\d\ufe0f\u20e3"
)
_SCRIPTS_THAT_JOIN = r"\u0620-\u109f\u1780-\u18af"  # from Arabic through those of India to Burmese; Khmer and Mongolian
_JOINERS = re.compile(rf"(?<=[{_SCRIPTS_THAT_JOIN}])(?<!\d)[\u200c\u200d]")  # which are part of the spelling there
_OF_THOSE_SCRIPTS = re.compile(f"[{_SCRIPTS_THAT_JOIN}]+")


class BadCurrency(Refusal):
    longest: Count
    said = Nn_(
        "A currency's name can have up to {count} character: letters, spaces and emoji, and nothing else.",
        "A currency's name can have up to {count} characters: letters, spaces and emoji, and nothing else.",
    )


class NothingTyped(Refusal):
    said = N_("That needs some text in it.")


def one_line(text: str) -> str:
    """Return the text with no control characters, direction overrides or runs of space."""
    needed = {at for part in (*_EMOJI_PARTS.finditer(text), *_JOINERS.finditer(text)) for at in range(*part.span())}
    kept = (
        char
        for at, char in enumerate(text)
        if char.isspace() or at in needed or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def required(text: str) -> str:
    if not (line := one_line(text)):
        raise NothingTyped
    return line


def quoted(text: str, longest: int = 200) -> str:
    """Put the text in inline code, where Discord gives nothing a meaning."""
    line = one_line(text).replace("`", "'").replace("\\", "⧵").replace("@", "＠")
    return f"`{line[:longest]}{'…' if len(line) > longest else ''}`" if line else "`…`"


def inert(text: str) -> str:
    """Escape everything that Discord would give a meaning in ordinary text."""
    return re.sub(r"([\\*_~|<>\[\]()#:/.-])", r"\\\1", one_line(text).replace("`", "'").replace("@", "＠"))


def emojis_as_names(text: str) -> str:
    """Write a server's emojis as their names, for places where Discord would show their markup."""
    return SERVER_EMOJI.sub(lambda emoji: emoji["name"].replace("_", " ").strip(), text)


def _has_marks_in_a_row(text: str, count: int) -> bool:
    return "M" * count in "".join(unicodedata.category(char)[0] for char in text)


def currency_name(text: str) -> str:
    """Take a name of letters, spaces and emoji only, since it stands unquoted in sentences."""
    name = unicodedata.normalize("NFC", one_line(text))
    plain = _JOINERS.sub("", _EMOJI_PARTS.sub("", name))
    kinds = [unicodedata.category(char) for char in plain]
    allowed = all(
        char in " '’" or kind[0] in "LM" or kind in ("So", "Sc") for char, kind in zip(plain, kinds, strict=True)
    )
    piled_up = _has_marks_in_a_row(plain, 5) or _has_marks_in_a_row(_OF_THOSE_SCRIPTS.sub(" ", plain), 3)
    if len(name) > MAX_CURRENCY_LENGTH or not allowed or piled_up:
        raise BadCurrency(MAX_CURRENCY_LENGTH)
    return name


def folded(typed: str) -> str:
    """Drop the differences that people do not mean: case, script of digits, spacing and accents."""
    apart = unicodedata.normalize("NFKD", typed.upper().casefold())  # by way of capitals, Turkish ı becomes i
    bare = "".join(str(unicodedata.decimal(char, char)) for char in apart if not unicodedata.combining(char))
    return " ".join(bare.casefold().replace("–", "-").split())
