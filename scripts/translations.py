"""Brings the catalogues up to date with the source: .venv/bin/python -m scripts.translations [NEW_LANGUAGE]

Babel's own extractor misses messages inside f-strings on Python 3.11, so this reads the syntax tree.
"""

import ast
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path

import discord
from babel import Locale, numbers
from babel.messages import Catalog, pofile

from bot.ui.conventions import Conventions

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "bot" / "ui" / "locales"


def _messages(source: str) -> Iterator[tuple[str | tuple[str, str], list[str]]]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        texts = [each.value for each in call.args[:2] if isinstance(each, ast.Constant) and isinstance(each.value, str)]
        _, is_for_translators, note = source.splitlines()[call.lineno - 2].partition("# Translators: ")
        if texts and name in ("_", "N_", "Nn_", "ngettext"):
            yield (
                (texts[0], texts[1]) if name in ("Nn_", "ngettext") else texts[0],
                [note] if is_for_translators else [],
            )


def template() -> Catalog:
    found = Catalog(project="blackjack-bot")
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]):
        for message, notes in _messages(path.read_text("utf-8")):
            found.add(message, locations=[(str(path.relative_to(ROOT)), None)], auto_comments=notes)
    for each in found:
        each.flags.discard("python-format")  # Babel takes "25% or" for one
    return found


def read(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(language: str, catalogue: Catalog) -> None:
    """Without the header lines that Babel would fill with placeholders and dates."""
    pofile.write_po(file := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    text = re.sub(
        r'"(Report-Msgid|POT?-|Last-Translator|Language-Team|Generated-By|Project-Id).*\n', "", file.getvalue().decode()
    )
    (LOCALES / f"{language}.po").write_text(text.strip() + "\n", "utf-8")


def _conventions(code: str) -> Conventions:
    locale = Locale.parse(code)
    form, name = locale.plural_form, locale.display_name or code
    return Conventions(
        decimal_mark=numbers.get_decimal_symbol(locale),
        group_mark=numbers.get_group_symbol(locale),
        percentage=numbers.format_percent(0, locale=locale).replace("0", "{}"),
        right_to_left=locale.text_direction == "rtl",
        # Russian's fractions have a form of their own, which is spelt as 2's is.
        fractions_count_as=next((whole for whole in (5, 100) if form(whole) == form(Decimal("22.5"))), 2),
        own_name=name[0].upper() + name[1:],
    )


def write_conventions(languages: Iterable[str]) -> None:
    codes = sorted({"en", *languages, *(locale.value.replace("-", "_") for locale in discord.Locale)})
    lines = (f' "{code}": {json.dumps(_conventions(code))}' for code in codes)
    (LOCALES / "conventions.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main(new_languages: list[str]) -> None:
    catalogues = {path.stem: read(path.stem) for path in sorted(LOCALES.glob("*.po"))}
    for language in set(new_languages) - catalogues.keys():
        catalogues[language] = Catalog(language, project="blackjack-bot", header_comment="", fuzzy=False)
    write_conventions(catalogues)
    for language, catalogue in catalogues.items():
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(language, catalogue)
        forms = [
            each.string if each.pluralizable else [each.string] for each in catalogue if each.id and not each.fuzzy
        ]
        missing = len(catalogue) - sum(map(all, forms))
        print(f"{language}: {missing} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
