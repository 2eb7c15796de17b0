"""Every open table's dealer, by channel."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bot.game.refusal import Refusal
from bot.store import privacy, table_rows
from bot.store.database import Database
from bot.store.house import Place
from bot.store.ledger import Account
from bot.tables import flow
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.state import News, Stage
from bot.tables.steps import Action, Shown
from bot.tables.view import TableView

T = TypeVar("T")


class Floor:
    def __init__(self, database: Database, clock: Clock, show: Callable[[Shown], None]) -> None:
        self._database = database
        self._clock = clock
        self._show = show
        self._dealers: dict[int, tuple[Dealer, asyncio.Task[None]]] = {}

    async def resume(self) -> None:
        """Put a dealer at every table that was on show. Each replays its journal before it takes any click."""
        for place in await self._database.run(table_rows.on_show):
            self._dealer(place).resume()

    async def stop(self) -> None:
        """Leave every table as it is stored, to be resumed."""
        tasks = [task for _, task in self._dealers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def do(self, place: Place, action: Action[T], then: Callable[[], None] | None = None) -> T:
        """Have the table's dealer take a step. The result is durable; a refusal has changed nothing."""
        result: T = await self._dealer(place).submit(action, then)
        return result

    def view(self, channel_id: int) -> TableView | None:
        view = self._dealers[channel_id][0].view if channel_id in self._dealers else None
        return view if view and view.stage is not Stage.CLOSED else None

    def places(self, guild_id: int | None = None) -> list[Place]:
        return [dealer.place for dealer, _ in self._dealers.values() if guild_id in (None, dealer.place.guild_id)]

    async def close(self, place: Place, why: News) -> bool:
        return await self.do(place, lambda tx, table: flow.close(tx, table, why))

    async def refresh(self, guild_id: int) -> None:
        """Let a server's tables take up its new settings."""
        await asyncio.gather(*(self.do(place, lambda tx, table: None) for place in self.places(guild_id)))

    async def notice_chips(self, guild_id: int, user_id: int) -> None:
        """A player has been given chips, so offer the moves that they could not afford."""
        for place in self.places(guild_id):
            view = self.view(place.channel_id)
            if view and any(seat.player.id == user_id and seat.too_dear for seat in view.acting):
                with suppress(Refusal):  # the chips have arrived all the same
                    await self.do(place, lambda tx, table: None)

    async def erase(self, account: Account) -> bool:
        """Delete a player who asked for it, unless a hand or tournament of theirs is still going on."""
        free = [
            await self.do(place, lambda tx, table: flow.forget(tx, table, account.user_id))
            for place in await self._database.run(table_rows.naming, account.guild_id, account.user_id)
        ]
        if all(free):
            await self._database.run(privacy.erase, account)
        return all(free)

    def _dealer(self, place: Place) -> Dealer:
        if place.channel_id not in self._dealers:
            dealer = Dealer(place, self._database, self._clock, self._show)
            self._dealers[place.channel_id] = dealer, asyncio.create_task(self._deal(dealer))
        return self._dealers[place.channel_id][0]

    async def _deal(self, dealer: Dealer) -> None:
        try:
            await dealer.run()
        finally:
            del self._dealers[dealer.place.channel_id]
