"""Forms that open on stored settings. They save only the fields that the admin edited.

Discord sends back every field, so a form that was left open would otherwise undo what another admin changed meanwhile.
The form's id carries a checksum of each field as it was opened, so the bot remembers nothing and may restart between.
"""

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.ui.parts import USUAL_BOX_LENGTH, Form, box, choice


class Entry(NamedTuple):
    """A field of a form: a menu if it has options, or else a box to type in."""

    name: str
    label: str
    value: str
    hint: str | None = None
    required: bool = True
    options: Mapping[str, str] | None = None
    longest: int = USUAL_BOX_LENGTH


def _checksum(name: str, value: str) -> str:
    """Return eight characters, as an id holds 100, and five values could take 200."""
    return f"{zlib.crc32(f'{name}={value}'.encode(errors='replace')):08x}"


def settings_form(title: str, to: str, entries: Sequence[Entry]) -> Form:
    """Build a form whose handler takes one more argument than the route `to` has: the `opened` of `edited`."""
    fields = [
        choice(name, label, options, value) if options else box(name, label, value, hint, required, longest)
        for name, label, value, hint, required, options, longest in entries
    ]
    opened = ".".join(_checksum(entry.name, entry.value) for entry in entries)
    return Form(title, f"{to}:{opened}", fields)


def edited(entered: Mapping[str, str], opened: str) -> dict[str, str]:
    """Return the fields that differ from what the form was opened with."""
    return {name: value for name, value in entered.items() if _checksum(name, value) not in opened.split(".")}
