"""The options of slash commands: their types, choices and suggestions."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.features.chips.refusals import BotsHoldNoChips
from bot.store.casinos.players import Player
from bot.ui.requests.reply import player_of

MAX_CHOICE_LENGTH = 100  # Discord's limit

MAX_CHOICES = 25  # Discord's limit for an option's suggestions

Typed = app_commands.Range[str, 1, MAX_CHOICE_LENGTH]
Person = discord.Member | discord.User
Suggestions = list[app_commands.Choice[str]]


def human(person: Person) -> Player:
    """Return the person as a player, or refuse a bot."""
    if person.bot:
        raise BotsHoldNoChips
    return player_of(person)


def choices(labels: Mapping[Any, str]) -> Suggestions:
    return [app_commands.Choice(name=label, value=str(value)) for value, label in labels.items()]


def suggestions(typed: str, values: Iterable[str]) -> Suggestions:
    """Suggest what is being typed first, so that Enter never picks some other amount."""
    typed = typed.strip()[:MAX_CHOICE_LENGTH]
    offered = dict.fromkeys(filter(None, (typed, *(value for value in values if value.startswith(typed.lower())))))
    return [app_commands.Choice(name=value, value=value) for value in offered]


def suggest(*values: str) -> Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, Suggestions]]:
    async def complete(interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        return suggestions(typed, values)

    return complete


AMOUNTS = suggest("10", "50", "100", "500", "1k", "25%", "half", "all")
