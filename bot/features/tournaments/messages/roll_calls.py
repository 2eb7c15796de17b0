"""Finds out who has left the server, before the cut and before the prizes. Discord does not say unless it is asked."""

import asyncio
from collections.abc import Hashable

from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.seating.final import Final
from bot.features.tournaments.store import entrants
from bot.features.tournaments.store.tournaments import Tournament
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.connection.people import MAX_ASKED_AT_ONCE
from bot.ui.writing.context import WriterContext

SECONDS_BEFORE_THE_CUT = 10


def _occasion(view: TableView) -> Hashable:
    """Return a value that changes whenever it is time to ask again, or None at a table where it never is."""
    if view.stage is Stage.QUALIFYING:
        return view.deadline
    if isinstance(final := view.seating, Final) and view.stage is not Stage.CLOSED:
        return final.played, view.stage if final.played == final.rounds - 1 else None
    return None


class RollCalls:
    def __init__(self, context: WriterContext) -> None:
        self._context = context
        self._occasions: dict[int, Hashable] = {}  # by table
        self._timers: dict[int, asyncio.Task[None]] = {}  # by table

    def show(self, view: TableView) -> None:
        if (occasion := _occasion(view)) == self._occasions.get(view.id):
            return
        self._occasions.pop(view.id, None)
        if timer := self._timers.pop(view.id, None):
            timer.cancel()
        if occasion and (shown := view.details_as(Overview)):
            self._occasions[view.id] = occasion
            self._timers[view.id] = self._context.spawn(self._call_when_due(view, shown.event))

    async def _call_when_due(self, view: TableView, event: Tournament) -> None:
        clock = self._context.clock
        if view.stage is Stage.QUALIFYING:
            await clock.sleep(max(0, view.deadline - SECONDS_BEFORE_THE_CUT - clock.now()))
        self._context.spawn(self._call(event))  # a task of its own, as a request must not be cancelled

    async def _call(self, event: Tournament) -> None:
        """Ask after the leaders, who are more than the places that any field pays."""
        people = self._context.people
        leaders = await self._context.database.read(entrants.leading, event.id, MAX_ASKED_AT_ONCE)
        if gone := await people.surely_absent(event.guild_id, [each.player.id for each in leaders]):
            await people.mark_absent(event.guild_id, gone)
