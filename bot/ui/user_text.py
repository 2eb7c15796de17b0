"""What people type stays text: it cannot ping, link or change the layout."""

import re
import unicodedata

from bot.refusal import Count, Refusal

LONGEST_CURRENCY = 20


class BadCurrency(Refusal):
    longest: Count


class NothingTyped(Refusal):
    pass


def one_line(text: str) -> str:
    """With no control characters, direction overrides or runs of space."""
    kept = (
        " " if char.isspace() else "" if unicodedata.category(char) in ("Cc", "Cf", "Cs") else char for char in text
    )
    return " ".join("".join(kept).split())


def required(text: str) -> str:
    if not (line := one_line(text)):
        raise NothingTyped
    return line


def quoted(text: str, longest: int = 200) -> str:
    """Inline code, in which Discord gives nothing a meaning."""
    line = one_line(text).replace("`", "'").replace("\\", "⧵").replace("@", "＠")
    return f"`{line[:longest]}{'…' if len(line) > longest else ''}`" if line else "`…`"


def inert(text: str) -> str:
    """Ordinary text, with everything escaped that Discord would give a meaning."""
    return re.sub(r"([\\*_~|<>\[\]()#:/.-])", r"\\\1", one_line(text).replace("`", "'").replace("@", "＠"))


def currency_name(text: str) -> str:
    """Letters, spaces and emoji only, since it stands unquoted in sentences."""
    name = unicodedata.normalize("NFC", one_line(text))
    kinds = [unicodedata.category(char) for char in name]
    allowed = all(
        char in " '’" or kind[0] in "LM" or kind in ("So", "Sc") for char, kind in zip(name, kinds, strict=True)
    )
    piled_up = "MMM" in "".join(kind[0] for kind in kinds)
    if len(name) > LONGEST_CURRENCY or not allowed or piled_up:
        raise BadCurrency(LONGEST_CURRENCY)
    return name
