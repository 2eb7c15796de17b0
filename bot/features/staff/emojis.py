"""Finds the emoji that an admin has typed for the currency. A form has no picker, so they type its name."""

import re
from collections.abc import Iterable

import discord

from bot.features.staff.refusals import NotThisServersEmoji
from bot.ui.user_text import SERVER_EMOJI

_BY_NAME = re.compile(r":(\w+):")


def is_typed_emoji(typed: str) -> bool:
    return any(pattern.fullmatch(typed.strip()) for pattern in (_BY_NAME, SERVER_EMOJI))


def server_emoji(typed: str, emojis: Iterable[discord.Emoji]) -> str:
    """Return the markup of the emoji that is meant, by its id if that was typed, and else by its name."""
    usable = [each for each in emojis if each.is_usable()]
    if pasted := SERVER_EMOJI.fullmatch(typed):
        meant = [each for each in usable if str(each.id) == pasted["id"]]
    else:
        name = typed.strip(":")
        meant = [each for each in usable if each.name == name]
        meant += [each for each in usable if each.name.casefold() == name.casefold()]
    if not meant:
        raise NotThisServersEmoji
    return str(meant[0])
