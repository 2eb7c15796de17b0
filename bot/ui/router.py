"""One door for every command, click and form: it slows floods, finds the handler, and words what goes wrong."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from bot.game.refusal import Refusal
from bot.store import players
from bot.store.database import Database, Txn
from bot.store.economy import economy_of
from bot.store.ledger import Account
from bot.store.refusals import StorageFailed
from bot.tables.clock import Clock
from bot.tables.refusals import OldButton
from bot.ui.rates import Rate
from bot.ui.refusals import AdminsOnly, SlowDown, Unexpected, refusal_message
from bot.ui.reply import Reply
from bot.ui.words import Words

log = logging.getLogger(__name__)

PER_SECOND, BURST = 3, 20  # for each person

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Route(NamedTuple):
    name: str
    admins_only: bool


def handles(name: str, admins_only: bool = False) -> Callable[[Handler], Handler]:
    """Marks a cog's method as the handler of `parts.route(name, …)`."""

    def mark(handler: Handler) -> Handler:
        handler.route = Route(name, admins_only)  # type: ignore[attr-defined]
        return handler

    return mark


def is_admin(reply: Reply) -> bool:
    return reply.interaction.permissions.manage_guild or reply.interaction.permissions.administrator


def _reader(tx: Txn, account: Account) -> tuple[str | None, str]:
    return players.preferences(tx, *account[:2]).language, economy_of(tx, account.guild_id).currency


class Router:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._routes: dict[str, tuple[Route, Callable[..., Awaitable[None]]]] = {}
        self._actions = Rate(PER_SECOND, BURST)
        self._warnings = Rate(1 / 5, 1)

    def add(self, cog: object) -> None:
        for name, method in vars(type(cog)).items():
            if isinstance(route := getattr(method, "route", None), Route):
                self._routes[route.name] = route, getattr(cog, name)

    async def words(self, reply: Reply) -> Words:
        """A private reply is in the player's own language."""
        try:
            language, currency = await self._database.run(_reader, reply.account)
        except StorageFailed:
            language, currency = None, ""
        return Words(language or reply.interaction.locale.value, currency)

    def allows(self, user_id: int) -> bool:
        return self._actions.allows(user_id, self._clock.now())

    async def _admit(self, reply: Reply) -> bool:
        """Someone over the rate costs no database work, and is told so only now and then."""
        user_id, now = reply.interaction.user.id, self._clock.now()
        if self.allows(user_id):
            return True
        if self._warnings.allows(user_id, now) or reply.message_id is None:
            await reply.send(refusal_message(Words(reply.interaction.locale.value), SlowDown()))
        await reply.acknowledge()
        return False

    async def serve(self, reply: Reply, work: Callable[[], Awaitable[None]], admins_only: bool = False) -> None:
        if not await self._admit(reply):
            return
        try:
            if admins_only and not is_admin(reply):
                raise AdminsOnly
            await work()
        except Exception as error:
            await self.refuse(reply, error)
        await reply.acknowledge()

    async def dispatch(self, reply: Reply) -> None:
        """Serve a click or a form."""
        data: Any = reply.interaction.data
        name, *arguments = data["custom_id"].removeprefix("bj:").split(":")
        if name in self._routes:
            route, handler = self._routes[name]
            await self.serve(reply, lambda: handler(reply, *arguments), route.admins_only)
        else:
            await self.refuse(reply, OldButton())

    async def refuse(self, reply: Reply, error: BaseException) -> None:
        if not isinstance(error, Refusal):
            log.error("%s a request failed", reply.place, exc_info=error)
        refusal = error if isinstance(error, Refusal) else Unexpected()
        await reply.send(refusal_message(await self.words(reply), refusal))
