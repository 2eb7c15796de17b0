"""The base class of every cog, and the decorators of its commands."""

import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.place import Place
from bot.store.casinos.admin_log import Admin
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import House, house_at
from bot.store.casinos.players import Player
from bot.store.jobs import unless_paused
from bot.store.transactions import Txn, rehearse
from bot.tables.flow import check_channel
from bot.tables.view import TableView
from bot.ui.panels.sharing import sharing_message, sharing_question
from bot.ui.requests.clearance import Clearance, needed_for
from bot.ui.requests.refusals import AlreadyShared
from bot.ui.requests.reply import Reply, Unheard
from bot.ui.table.frame import table_words
from bot.ui.words import Words
from cogs.services import Services

P = ParamSpec("P")
T = TypeVar("T")
C = TypeVar("C", bound="BaseCog")

CONFIRMED = "yes"


class BaseCog(commands.Cog):
    clearance: ClassVar[Clearance] = Clearance.PLAYER  # for its commands, buttons and forms alike

    def __init__(self, services: Services) -> None:
        self.services, self.tables, self.writers = services, services.tables, services.writers
        self.run = services.database.run
        self.words = services.router.words
        self.names = services.people.names

    async def read_casino(
        self, guild_id: int, job: Callable[Concatenate[Txn, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read a casino away from the writing connection, unless it is in the middle of a long change."""
        return await self.services.database.read(unless_paused(guild_id, lambda tx: job(tx, *args, **kwargs)))

    def tables_in_view(self, reply: Reply) -> list[TableView]:
        return self.tables.in_view_of(reply.player.id, reply.place)

    def table_names(self, _: Words, views: Iterable[TableView]) -> dict[int, str]:
        return {view.id: self.services.frames.name(_, view) for view in views}

    async def house_in_force(self, reply: Reply) -> House:
        """Return the channel's rules, unless a table is in view: a round keeps those that it was dealt under."""
        view = next(iter(self.tables_in_view(reply)), None)
        return view.house if view else await self.run(house_at, reply.place)

    async def public_words(self, reply: Reply) -> Words:
        """Choose the language of an answer that the whole channel will see."""
        house = await self.run(house_at, reply.place)
        return Words(table_words(house.language, reply.server_locale).locale, (await self.words(reply)).currency)

    def can_draw(self, reply: Reply) -> bool:
        return self.services.pictures and reply.interaction.app_permissions.attach_files

    async def player_called(self, reply: Reply, user_id: int) -> Player:
        return Player(user_id, (await self.names(reply.guild_id, [user_id]))[user_id])

    def can_post_in(self, guild_id: int, channel_id: int) -> bool:
        """Say whether the bot can post in the channel with its own token."""
        guild = self.services.client.get_guild(guild_id)
        if not (guild and isinstance(channel := guild.get_channel_or_thread(channel_id), discord.abc.Messageable)):
            return False
        rights = channel.permissions_for(guild.me)
        return rights.send_messages_in_threads if isinstance(channel, discord.Thread) else rights.send_messages

    async def words_in(self, place: Place) -> Words:
        """Choose the language of a message that answers nobody."""
        guild, house = self.services.client.get_guild(place.guild_id), await self.run(house_at, place)
        locale = table_words(house.language, guild.preferred_locale.value if guild else "en").locale
        return Words(locale, (await self.run(economy_of, place.guild_id)).currency)

    @asynccontextmanager
    async def posting(self, reply: Reply) -> AsyncIterator[None]:
        """Check the channel and the sender's rate, around any public answer besides a table."""
        await self.run(check_channel, reply.place)
        with self.services.public_posts.spending(reply.player.id, self.services.clock.now()):
            yield

    async def move_chips(self, reply: Reply, job: Callable[..., T], *arguments: object, public: bool = False) -> T:
        """Acknowledge the request, and only then move chips. Someone who is shown a failure would send it again.

        It is rehearsed first, so that a refusal is still a first answer, and private.
        """

        def run(tx: Txn) -> tuple[T, set[tuple[int, int]]]:
            return job(tx, *arguments), tx.chips_moved

        await self.run(rehearse, job, *arguments)
        await reply.acknowledge_or_abort(public)
        result, moved = await self.run(run)
        self.tables.notice_chips(moved)
        return result


def answers(
    command: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction[Any], P], Coroutine[Any, Any, None]]:
    """Send a slash command through the router, as clicks go."""

    @functools.wraps(command)
    async def served(cog: C, interaction: discord.Interaction[Any], /, *args: P.args, **kwargs: P.kwargs) -> None:
        await cog.services.router.serve(
            interaction, lambda reply: command(cog, reply, *args, **kwargs), needed_for(command, cog.clearance)
        )

    return served


def asks_before_sharing(handler: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """Make a button that posts in the channel do so once, and ask first if only its player sees it.

    A public button counts as one wherever in the channel its message has moved, and whoever presses it.
    """

    async def post_once(cog: BaseCog, reply: Reply, thing: int, *arguments: str) -> None:
        shares, now = cog.services.shares, cog.services.clock.now()
        if not shares.allows(thing, now):
            raise AlreadyShared
        try:
            await handler(cog, reply, *arguments)
        finally:
            if not reply.was_public:
                shares.give_back(thing, now)

    @functools.wraps(handler)
    async def asking(cog: BaseCog, reply: Reply, *arguments: str) -> None:
        services, now = cog.services, cog.services.clock.now()
        if not reply.is_on_private_message:
            await post_once(cog, reply, hash((reply.place.channel_id, reply.custom_id)), *arguments)
        elif arguments[-1] != CONFIRMED:
            if not services.shares.is_free(thing := hash((reply.message_id, reply.custom_id)), now):
                raise AlreadyShared
            await reply.send(sharing_question(await cog.words(reply), f"{reply.custom_id}:{thing}:{CONFIRMED}"))
        elif services.confirmations.allows(reply.message_id or 0, now):
            await reply.replace(sharing_message(await cog.words(reply)))
            if not reply.can_edit_its_message:
                raise Unheard
            try:
                await post_once(cog, reply, int(arguments[-2]), *arguments[:-2])
            finally:
                await reply.dismiss()

    return asking


def anywhere(command: T) -> T:
    """Offer a command in DMs and in servers without the app too, where it uses the personal casino."""
    contexts = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    return app_commands.allowed_installs(guilds=True, users=True)(contexts(command))


def admin_of(reply: Reply) -> Admin:
    """Return whoever sent the request, as the admins' log names them."""
    return Admin(reply.guild_id, reply.player.id, reply.player.name)
