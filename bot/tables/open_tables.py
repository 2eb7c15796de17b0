"""Every open table: its dealer, and what it last showed."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from bot.game.record import Stakes
from bot.place import Place
from bot.refusal import Refusal
from bot.runtime.clock import Clock
from bot.runtime.index import Index
from bot.store.casinos.economy import Economy
from bot.store.database import Database
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.tables import flow, leaving, limits
from bot.tables.dealer import CanClick, Dealer
from bot.tables.refusals import CancelItInstead, TableClosed, TooManyOfYours, TooManyTables
from bot.tables.state import News, Outlet, Stage
from bot.tables.steps import Action, Conditions, Step, Steps
from bot.tables.traits import Claim
from bot.tables.view import TableView

T = TypeVar("T")

LATE_BET_SECONDS = 30  # after a player's tournament ends, in which a typed bet may have been meant for it
MAX_ASKED_TO_GIVE_WAY = 10  # tables, for one command, since each is a step that its sender waits for


class OpenTables:
    def __init__(
        self, steps: Steps, database: Database, clock: Clock, show: Callable[[Step], None], can_click: CanClick
    ) -> None:
        self._steps = steps
        self._database, self._clock, self._show, self._can_click = database, clock, show, can_click
        self._dealers: dict[int, tuple[Dealer, asyncio.Task[None]]] = {}
        self._views: dict[int, TableView] = {}
        self._stopped_competing: dict[tuple[int, int], float] = {}
        self._last_uses: dict[int, dict[int, int]] = {}  # by table and then player
        self._uses = itertools.count(1)
        self._kept_closed: list[int] = []
        self._by_channel = Index[int, int]()
        self._by_balance_shown = Index[tuple[int, int], int]()

    async def resume(self) -> None:
        """Put a dealer at every table that was on show. Each replays its journal before it takes any click."""
        for table_id in await self._database.run(table_rows.on_show):
            self._dealer(table_id).resume()

    async def stop(self) -> None:
        """Leave every table as it is stored, to be resumed."""
        tasks = [task for _, task in self._dealers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def do(self, table_id: int, action: Action[T], guild_id: int | None = None) -> T:
        """Have the table's dealer take a step. The result is durable; a refusal has changed nothing.

        The caller goes on straight after the step is shown, so until it next awaits, no frame of that step has been
        sent. With a `guild_id`, a table of any other casino counts as closed.
        """
        result: T = await self._dealer(table_id).submit(action, Conditions(guild_id, self._kept_closed))
        return result

    async def add_own(self, account: Account, kind: str, first: Action[object]) -> int:
        """Return the id of a player's own table, which is stored only if its first action would be allowed."""
        return await self._database.run(self._steps.add_own, account, kind, first)

    async def add_new(self, place: Place, kind: str, first: Action[object]) -> int:
        """Return the id of a table that is used once, which is stored only if its first action would be allowed."""
        return await self._database.run(self._steps.add_new, place, kind, first)

    def view(self, table_id: int) -> TableView | None:
        return self._views.get(table_id)

    def everywhere(self) -> list[TableView]:
        return list(self._views.values())

    def on_server(self, guild_id: int) -> list[TableView]:
        return [view for view in self._views.values() if view.place.guild_id == guild_id]

    def at(self, place: Place) -> list[TableView]:
        """Return a channel's tables, oldest first, without any left from before the server added or removed the app."""
        views = (self._views[table_id] for table_id in sorted(self._by_channel[place.channel_id]))
        return [view for view in views if view.place.guild_id == place.guild_id]

    def meant_by(self, user_id: int, place: Place) -> TableView | None:
        """Return the open table that a player's command in this channel is for, if there is one."""
        views = [view for view in self.at(place) if view.claim(user_id) is not Claim.NONE]
        return max(views, key=lambda view: view.claim(user_id), default=None)

    def note_use(self, table_id: int, user_id: int) -> None:
        """Note that this is the table that a player has used last, until they use another or it closes."""
        if table_id in self._views:
            self._last_uses.setdefault(table_id, {})[user_id] = next(self._uses)

    def in_view_of(self, user_id: int, place: Place) -> list[TableView]:
        """List the player's own tables here and the public ones, beginning with the one that they used last.

        Among those that they have not used since the bot started, one that they sit at or that all watch comes first.
        """

        def is_seated(view: TableView) -> bool:
            return any(each.player.id == user_id for each in view.waiting)

        def nearness(view: TableView) -> tuple[int, ...]:
            return (
                self._last_uses.get(view.id, {}).get(user_id, 0),
                is_seated(view) and (view.is_in_round or view.seating.traits.stays_in_channel),
                view.seating.traits.is_watched_by_all,
                view.seating.owner_id == user_id,
                view.terms.stakes is not Stakes.TOURNAMENT,
            )

        here = [
            view for view in self.at(place) if view.seating.traits.stays_in_channel or view.seating.owner_id == user_id
        ]
        return sorted(here, key=nearness, reverse=True)

    def has_just_stopped_competing(self, user_id: int, channel_id: int) -> bool:
        """Return True, once, for a player who may still have been typing a bet for a stack that has just gone."""
        return self._clock.now() < self._stopped_competing.pop((user_id, channel_id), 0) + LATE_BET_SECONDS

    def _note_who_stopped_competing(self, before: TableView, view: TableView) -> None:
        now = self._clock.now()
        for user_id in {each.player.id for each in before.waiting} - {each.player.id for each in view.waiting}:
            if before.claim(user_id) is Claim.COMPETING:
                recent = {who: at for who, at in self._stopped_competing.items() if now < at + LATE_BET_SECONDS}
                self._stopped_competing = recent | {(user_id, view.place.channel_id): now}

    async def close(self, table_id: int, why: News) -> bool:
        view = self.view(table_id)
        while view and view.seating.traits.serves_many and not await self.do(table_id, flow.wind_down):
            pass
        return await self.do(table_id, lambda tx, table: flow.close(tx, table, why))

    async def close_channel(self, place: Place, with_tournaments: bool) -> int:
        """Close the tables on show in a channel, and return how many. Refused if there is none to close."""
        here = [view for view in self.at(place) if view.outlet is not Outlet.PRIVATE]
        closable = [view for view in here if view.seating.traits.closes_with_the_channels_tables]
        if not with_tournaments:
            closable = [view for view in closable if view.terms.stakes is not Stakes.TOURNAMENT]
        if not (closed := sum([await self.close(view.id, News.CLOSED_BY_ADMIN) for view in closable])):
            raise CancelItInstead if here != closable else TableClosed
        return closed

    async def close_where_forbidden(self, guild_id: int, economy: Economy) -> None:
        """Close the tables in channels that no longer allow them. A qualifier and its final are played out."""
        for view in self.on_server(guild_id):
            can_close = view.seating.traits.closes_with_the_channels_tables or view.stage is Stage.SIGN_UP
            if can_close and not economy.allows_table(view.place):
                await self.close(view.id, News.CLOSED_BY_ADMIN)

    @asynccontextmanager
    async def all_closed(self, guild_id: int) -> AsyncIterator[None]:
        """Close a casino's tables, and let none open until the block ends."""
        self._kept_closed.append(guild_id)
        try:
            for table_id in await self._database.run(table_rows.open_in, guild_id):
                await self.close(table_id, News.CLOSED_BY_ADMIN)
            yield
        finally:
            self._kept_closed.remove(guild_id)

    async def make_room(self, opener: Account, refusal: TooManyOfYours | TooManyTables) -> bool:
        """Close the longest empty of the tables that count towards the limit that was met. Return whether one was."""
        among = self.on_server(opener.guild_id)
        if isinstance(refusal, TooManyOfYours):
            among = [view for view in among if view.seating.owner_id == opener.user_id]
        elif refusal.limit == limits.MAX_TABLES:
            among = self.everywhere()
        between_rounds = [
            view for view in among if view.stage is Stage.BETTING and view.seating.traits.stays_in_channel
        ]
        empty = [view for view in between_rounds if not any(each.has_bet for each in view.waiting)]
        for view in sorted(empty, key=lambda view: view.deadline)[:MAX_ASKED_TO_GIVE_WAY]:
            with suppress(Refusal):
                if await self.do(view.id, flow.give_way):
                    return True
        return False

    async def refresh(self, guild_id: int) -> None:
        """Let a server's tables take up its new settings and balances."""
        await asyncio.gather(*(self.do(view.id, flow.redraw) for view in self.on_server(guild_id)))

    def notice_chips(self, moved: Iterable[tuple[int, int]], at_table: int | None = None) -> None:
        """Redraw the tables that show the balance of these players, each given as a server and a user."""
        for table_id in {table_id for whose in moved for table_id in self._by_balance_shown[whose]} - {at_table}:
            self._dealer(table_id).look_again()

    def show_again(self, table_ids: Iterable[int]) -> None:
        """Redraw these tables, skipping closed ones."""
        for table_id in self._views.keys() & table_ids:
            self._dealer(table_id).look_again()

    def clicks_are_back(self, was_brief: bool, where: Callable[[Place], bool]) -> None:
        for view in self._views.values():
            if where(view.place):
                self._dealer(view.id).clicks_are_back(was_brief)

    def connection_answered(self, where: Callable[[Place], bool]) -> None:
        for view in self._views.values():
            if where(view.place):
                self._dealer(view.id).connection_answered()

    async def forget(self, account: Account) -> bool:
        """Take a player who asked for deletion off every table. Return False while they are still playing at one."""
        free = [
            await self.do(table_id, lambda tx, table: leaving.forget(tx, table, account.user_id))
            for table_id in await self._database.read(self._steps.tables_keeping, account)
        ]
        return all(free)

    async def eject(self, account: Account) -> None:
        """Stand a banned player's hands, and return their waiting bets."""
        await self._at_each_table_of(account, lambda tx, table: leaving.eject(tx, table, account.user_id))

    async def sit_out(self, account: Account) -> None:
        """Return the waiting bets and buy-ins of a player who may no longer bet."""
        await self._at_each_table_of(account, leaving.sit_out)

    async def _at_each_table_of(self, account: Account, removal: Action[None]) -> None:
        for table_id in await self._database.read(self._steps.tables_keeping, account):
            try:
                await self.do(table_id, removal)
            except Refusal:
                self._dealer(table_id).resume()  # which makes every such removal, as soon as the table can take a step

    def _note(self, table_id: int, view: TableView | None) -> None:
        if view:
            self._views[table_id] = view
        else:
            self._views.pop(table_id, None)
            self._last_uses.pop(table_id, None)
        self._by_channel.file_under(table_id, {view.place.channel_id} if view else set())
        self._by_balance_shown.file_under(table_id, view.balances_shown if view else set())

    def _publish(self, step: Step) -> None:
        if before := self._views.get(step.view.id):
            self._note_who_stopped_competing(before, step.view)
        self._note(step.view.id, None if step.view.stage is Stage.CLOSED else step.view)
        self._show(step)
        self.notice_chips(step.chips_moved, step.view.id)
        for table_id in step.tables_affected:
            self._dealer(table_id).look_again()

    def _dealer(self, table_id: int) -> Dealer:
        if table_id not in self._dealers:
            dealer = Dealer(table_id, self._steps, self._database, self._clock, self._publish, self._can_click)
            self._dealers[table_id] = dealer, asyncio.create_task(self._deal(table_id, dealer))
        return self._dealers[table_id][0]

    async def _deal(self, table_id: int, dealer: Dealer) -> None:
        try:
            await dealer.run()
        finally:
            del self._dealers[table_id]
            self._note(table_id, None)
