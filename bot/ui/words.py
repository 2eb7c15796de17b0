"""Everything that a player reads goes through a `Words`, which code always names `_` so that Babel finds it."""

import gettext
import io
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from pathlib import Path

import polib

from bot.game.chips import CHIP, in_chips
from bot.ui.conventions import conventions
from bot.ui.user_text import inert

_FOLDER = Path(__file__).with_name("locales")
LANGUAGES = ("en", *sorted(file.name.removesuffix(".po") for file in _FOLDER.iterdir() if file.name.endswith(".po")))

_CARDS = r"(?:`[^`\n]+`|<a?:\w+:\d+>)"
_NUMBER = r"(?<![A-Za-z\d-])[+−]?\d(?:[\d,.:/+–]*\d)?%?"  # not the 8 of UTF-8
_LEFT_TO_RIGHT = re.compile(rf"{_CARDS}(?: {_CARDS})*|<[@#t][^<>\s]+>|{_NUMBER}")
_MENTION = re.compile(r"<@\d+>")
_LRM = "\N{LEFT-TO-RIGHT MARK}"
# The line's isolate goes inside bold markers at its ends, or Markdown may not take them for markers.
_LINE = re.compile(r"^((?:-# |#+ |- |> )?(?:\*\*)?)(.+?)(\*\*)?$", re.MULTILINE)
_LRI, _RLI, _PDI = "\N{LEFT-TO-RIGHT ISOLATE}", "\N{RIGHT-TO-LEFT ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_FSI = "\N{FIRST STRONG ISOLATE}"


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Compile a language's translations in memory, so that adding a language is adding its .po file."""
    if language == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(_FOLDER / f"{language}.po", encoding="utf-8").to_binary()))


@cache
def excerpt(language: str, messages: frozenset[str]) -> dict[str, str]:
    """Return the translations of a few messages, without keeping the catalogue in memory."""
    entries = polib.pofile(_FOLDER / f"{language}.po", encoding="utf-8")
    found = {entry.msgid: entry.msgstr for entry in entries.translated_entries() if entry.msgid in messages}
    entries.clear()  # polib's parser refers to itself, and would hold them until the next full collection
    return found


def language_of(locale: str) -> str | None:
    """Return the catalogue's name for a Discord locale such as `es-419`, if there is one."""
    code = locale.replace("-", "_")
    return next((each for each in (code, code.partition("_")[0]) if each in LANGUAGES), None)


def language_name(language: str) -> str:
    return conventions(language).own_name


@lru_cache(maxsize=1024)
def _written_chips(amount: int, locale: str) -> str:
    return conventions(locale).written(in_chips(amount))


@dataclass(frozen=True)
class Words:
    locale: str = "en"  # a Discord locale, or a language that someone chose
    currency: str = ""
    writes_names: bool = True

    @cached_property
    def language(self) -> str:
        return language_of(self.locale) or "en"

    @property
    def decimal_mark(self) -> str:
        return conventions(self.locale).decimal_mark

    def __call__(self, message: str, /, **facts: object) -> str:
        return catalogue(self.language).gettext(message).format(**facts)

    def ngettext(self, one: str, many: str, count: int, /, **facts: object) -> str:
        """Translate a message that has a plural. Its `{count}` is the count, formatted."""
        return catalogue(self.language).ngettext(one, many, count).format(**{"count": self.count(count), **facts})

    def count(self, number: Decimal | int) -> str:
        return conventions(self.locale).written(number)

    def number(self, amount: float) -> str:
        """Write hundredths of a chip as chips."""
        return _written_chips(round(amount), self.locale)

    def signed(self, amount: float) -> str:
        return ("+" if round(amount) > 0 else "") + self.number(amount)

    def chips(self, amount: float) -> str:
        """Write an amount with the currency's name."""
        if self.currency:
            return f"{self.number(amount)} {self.currency}"
        whole, part = divmod(abs(round(amount)), CHIP)
        alike = conventions(self.language).fractions_count_as if part else whole
        return self.ngettext("{count} chip", "{count} chips", alike, count=self.number(amount))

    def percent(self, part: float, places: int = 0) -> str:
        return conventions(self.locale).percentage.format(self.count(Decimal(f"{abs(part) * 100:.{places}f}")))

    def mention(self, user_id: int | None) -> str:
        _ = self
        return f"<@{user_id}>" if user_id else _("a former player")

    def name(self, user_id: int | None, name: str | None) -> str:
        """Write a name for a list of people, whom a viewer's client may not know by mention."""
        return f"{_FSI}{inert(name)}{_PDI}" if name and self.writes_names else self.mention(user_id)

    def name_and_mention(self, user_id: int | None, name: str | None) -> str:
        """Write both, for where it matters that two people can have one name."""
        return (
            f"{self.name(user_id, name)} ({self.mention(user_id)})"
            if name and self.writes_names
            else self.mention(user_id)
        )

    def with_bidi_marks(self, text: str) -> str:
        """Mark each line to read in the language's direction, while mentions, cards and numbers keep their order."""
        if not conventions(self.language).right_to_left:
            return _MENTION.sub(
                lambda found: found[0] + _LRM, text
            )  # or a name in Arabic would turn the cards after it round
        isolated = _LEFT_TO_RIGHT.sub(lambda found: _isolate(found[0]), text.replace("▶", "◀"))
        return _LINE.sub(lambda line: f"{line[1]}{_RLI}{line[2]}{_PDI}{line[3] or ''}", isolated)


def _isolate(part: str) -> str:
    return f"{_FSI if part.startswith('<') else _LRI}{part}{_PDI}"  # a name or a time has a direction of its own


def span(low: object, high: object) -> str:
    """Write a range, or its one value if both ends are the same."""
    return str(low) if low == high else f"{low}–{high}"


def when(moment: float) -> str:
    """Write a countdown or a time ago.

    Discord puts it in the viewer's own language, so it is never part of a sentence.
    """
    return f"<t:{round(moment)}:R>"


def timed(sentence: str, moment: float) -> str:
    return f"{sentence} ⏳ {when(moment)}"
