"""What every cog has."""

import functools
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.store.house import House, house_at
from bot.store.players import Player
from bot.store.refusals import BotsHoldNoChips
from bot.ui.client import BlackjackBot
from bot.ui.reply import Reply, player_of
from bot.ui.table.frame import table_words
from bot.ui.words import Words

P = ParamSpec("P")
F = TypeVar("F", bound="Feature")

Typed = app_commands.Range[str, 1, 100]
Person = discord.Member | discord.User


class Feature(commands.Cog):
    admins_only: ClassVar[bool] = False

    def __init__(self, bot: BlackjackBot) -> None:
        self.bot = bot
        self.run = bot.database.run
        self.words = bot.router.words

    async def house_in_force(self, reply: Reply) -> House:
        """A round in play keeps the rules that it was dealt under."""
        view = self.bot.floor.view(reply.place.channel_id)
        return view.house if view else await self.run(house_at, reply.place)

    async def public_words(self, reply: Reply) -> Words:
        house = await self.house_in_force(reply)
        return Words(table_words(house.language, reply.server_locale).locale, (await self.words(reply)).currency)

    def can_draw(self, reply: Reply) -> bool:
        return self.bot.pictures and reply.interaction.app_permissions.attach_files


def answers(
    command: Callable[Concatenate[F, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[F, discord.Interaction[Any], P], Coroutine[Any, Any, None]]:
    """Sends a slash command through the router, as clicks go."""

    @functools.wraps(command)
    async def served(cog: F, interaction: discord.Interaction[Any], /, *args: P.args, **kwargs: P.kwargs) -> None:
        reply = Reply(interaction)
        await cog.bot.router.serve(reply, lambda: command(cog, reply, *args, **kwargs), cog.admins_only)

    return served


def human(person: Person) -> Player:
    if person.bot:
        raise BotsHoldNoChips
    return player_of(person)


def choices(labels: Mapping[Any, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=str(value)) for value, label in labels.items()]


def suggest(
    *values: str,
) -> Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """Autocomplete that puts what is being typed first, so that Enter never picks some other amount."""

    async def complete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        typed = typed.strip()[:100]
        offered = dict.fromkeys(filter(None, (typed, *(value for value in values if value.startswith(typed.lower())))))
        return [app_commands.Choice(name=value, value=value) for value in offered]

    return complete


AMOUNTS = suggest("10", "50", "100", "500", "1k", "25%", "half", "all")
