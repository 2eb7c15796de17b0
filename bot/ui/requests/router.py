"""One door for every command, click and form. It ignores slips, slows floods, finds the handler and words refusals."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import discord

from bot.place import Place
from bot.refusal import Refusal
from bot.runtime.clock import Clock
from bot.store.casinos import guilds, players
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import house_at
from bot.store.casinos.players import Player
from bot.store.database import Database
from bot.store.refusals import StorageFailed
from bot.store.transactions import Txn
from bot.tables.refusals import OldButton
from bot.ui.connection.gateway import Gateway
from bot.ui.rates import Rate
from bot.ui.refusals import refusal_message
from bot.ui.requests.admission import Admission
from bot.ui.requests.clearance import Clearance, needed_for
from bot.ui.requests.double_taps import DoubleTaps
from bot.ui.requests.refusals import SlowDown, Unexpected
from bot.ui.requests.reply import Reply, Unheard, player_of
from bot.ui.requests.uploads import Uploads
from bot.ui.words import Words
from bot.ui.writing.writers import Writers

log = logging.getLogger(__name__)

PER_SECOND, BURST = 3, 20  # for each person
MAX_WARNED = 1000
WARNING_GAP_SECONDS = 5
REPEAT_SECONDS = 20

Work = Callable[..., Awaitable[None]]
Handler = TypeVar("Handler", bound=Work)


class Route(NamedTuple):
    name: str
    at_table: bool


def handles(name: str, at_table: bool = False) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of `parts.route(name, …)`, or of `parts.table_route`, which adds an id."""

    def mark(handler: Handler) -> Handler:
        handler.route = Route(name, at_table)  # type: ignore[attr-defined]
        return handler

    return mark


class Served(NamedTuple):
    handler: Work
    at_table: bool
    clearance: Clearance


def _meet_reader(tx: Txn, place: Place, player: Player) -> tuple[str, str]:
    """Return the reader's language and currency, and learn their name if an import left them without one."""
    players.note_seen(tx, place.guild_id, player)
    language = players.preferences(tx, place.guild_id, player.id).language or house_at(tx, place).language
    return language, economy_of(tx, place.guild_id).currency


class Router:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        gateway: Gateway,
        writers: Writers,
        admission: Admission,
        uploads: Uploads,
    ) -> None:
        self._admission, self._uploads = admission, uploads
        self._database, self._clock, self._gateway, self._writers = database, clock, gateway, writers
        self._routes: dict[str, Served] = {}
        self._double_taps = DoubleTaps()
        self._actions = Rate(PER_SECOND, BURST)
        self._warnings = Rate(1 / WARNING_GAP_SECONDS, 1)
        self._warned_in: dict[int, Words] = {}
        self._unanswered: dict[int, tuple[object, float]] = {}
        self._uses_noted = Rate(1 / 3600, 1)

    def add(self, cog: object, clearance: Clearance) -> None:
        for name, method in inspect.getmembers_static(type(cog)):
            if isinstance(route := getattr(method, "route", None), Route):
                if route.name in self._routes:
                    raise ValueError(f"{type(cog).__name__}.{name} is a second handler of the route {route.name!r}")
                self._routes[route.name] = Served(getattr(cog, name), route.at_table, needed_for(method, clearance))

    async def words(self, reply: Reply) -> Words:
        return await self.words_for(reply.interaction, reply.place)

    async def words_for(self, interaction: discord.Interaction[Any], place: Place) -> Words:
        """Choose a private reply's language: the player's choice, or else the admins', or else their Discord's."""
        try:
            language, currency = await self._database.run(_meet_reader, place, player_of(interaction.user))
        except StorageFailed:
            language, currency = "auto", ""
        return Words(interaction.locale.value if language == "auto" else language, currency)

    def allows(self, user_id: int) -> bool:
        return self._actions.allows(user_id, self._clock.now())

    def repeats_an_unanswered_command(self, reply: Reply) -> bool:
        """Say whether this repeats a command that Discord showed as failed, though it may have been carried out."""
        data, at = self._unanswered.pop(reply.player.id, (None, 0))
        return data == reply.interaction.data and self._clock.now() < at + REPEAT_SECONDS

    def _note_unanswered(self, reply: Reply) -> None:
        now = self._clock.now()
        recent = {who: (data, at) for who, (data, at) in self._unanswered.items() if now < at + REPEAT_SECONDS}
        self._unanswered = recent | {reply.player.id: (reply.interaction.data, now)}

    def _is_slip(self, reply: Reply) -> bool:
        is_tap = reply.interaction.type is discord.InteractionType.component
        return is_tap and self._double_taps.is_slip(reply.interaction.id, reply.message_id or 0, reply.player.id)

    async def _slow_down(self, reply: Reply) -> None:
        """Tell someone that they are over the rate, but only now and then, as that takes database work."""
        user_id = reply.player.id
        if is_due := self._warnings.allows(user_id, self._clock.now()):
            if len(self._warned_in) >= MAX_WARNED:
                self._warned_in.clear()
            self._warned_in[user_id] = await self.words(reply)
        if is_due or reply.message_id is None:
            _ = self._warned_in.get(user_id) or Words(reply.interaction.locale.value)
            await reply.send(refusal_message(_, SlowDown()))

    async def _note_use(self, reply: Reply) -> None:
        """Note when a casino without the bot was last used. Discord never says that such a one has been left."""
        note, who = (
            (players.note_visit, reply.player.id)
            if reply.place.is_personal
            else (guilds.note_use_without_bot, reply.guild_id)
        )
        if not reply.has_bot and self._uses_noted.allows(who, self._clock.now()):
            with suppress(StorageFailed):
                await self._database.run(note, who)

    async def serve(
        self, interaction: discord.Interaction[Any], work: Work, clearance: Clearance, table_id: int = 0
    ) -> None:
        """Call `work` with the `Reply` if the request is allowed, and see that it is answered whatever happens."""
        reply, arrived = Reply(interaction, self._clock, self._uploads), self._clock.now()
        if self._gateway.is_too_late(reply.place, interaction.created_at.timestamp()):
            reply.claim()
            return
        try:
            if self._is_slip(reply):
                await reply.acknowledge()
            elif not self.allows(reply.player.id):
                await self._slow_down(reply)
            else:
                await self._admission.check(reply, clearance)
                await self._note_use(reply)
                await work(reply)
        except Unheard:
            return
        except Exception as error:
            await self._refuse(reply, error)
        self._gateway.note_heard(self._gateway.shard_of(reply.place), arrived)  # only now may a held deadline go on
        await reply.acknowledge()
        if clearance in (Clearance.MODERATOR, Clearance.ADMIN):
            interaction.client.dispatch("staff_acted")
        if reply.message_id is None and not interaction.response.is_done():
            self._note_unanswered(reply)
        for writer in filter(None, {self._writers.get(table_id), *self._writers.in_channel(reply.place.channel_id)}):
            writer.note_answered(reply)

    async def dispatch(self, interaction: discord.Interaction[Any]) -> None:
        """Serve a click or a form."""
        data: Any = interaction.data
        head, *arguments = data["custom_id"].removeprefix("bj:").split(":")
        name, _, table_id = head.partition("@")
        served = self._routes.get(name)
        if not served or (served.at_table and not table_id):
            await self.fail(interaction, OldButton())
            return
        table = [int(table_id)] if served.at_table else []
        await self.serve(interaction, lambda reply: served.handler(reply, *table, *arguments), served.clearance, *table)

    async def fail(self, interaction: discord.Interaction[Any], error: BaseException) -> None:
        await self.serve(interaction, lambda reply: self._refuse(reply, error), Clearance.ANYONE)

    async def _refuse(self, reply: Reply, error: BaseException) -> None:
        if not isinstance(error, Refusal):
            log.error("%s a request failed", reply.place, exc_info=error)
        refusal = error if isinstance(error, Refusal) else Unexpected()
        await reply.send(refusal_message(await self.words(reply), refusal))
