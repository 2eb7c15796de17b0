"""An edit never notifies, so players who opt in get a short message on their turn, which then goes away."""

import asyncio
from contextlib import suppress

import discord

from bot.store.play import table_rows
from bot.store.refusals import StorageFailed
from bot.tables.state import Outlet
from bot.tables.view import TableView
from bot.ui.requests.reply import best_effort
from bot.ui.table.frame import table_words
from bot.ui.writing.context import WriterContext


class Pings:
    def __init__(self, context: WriterContext, left_over: int | None) -> None:
        self._context = context
        self._message_id = left_over  # stored, so that one from before a restart is cleaned up too
        self._pinged: set[int] = set()
        self._view: TableView | None = None
        self._task: asyncio.Task[None] | None = None
        self._refused = False

    def show(self, view: TableView) -> None:
        self._view = view if view.outlet is Outlet.CHANNEL and view.seating.traits.stays_in_channel else None
        if self._is_behind() and not (self._task and not self._task.done()):
            self._task = self._context.spawn(self._catch_up())

    def _wanted(self) -> set[int]:
        return {seat.player.id for seat in self._view.acting if seat.wants_ping} if self._view else set()

    def _is_behind(self) -> bool:
        wanted = self._wanted()
        return not wanted <= self._pinged if wanted else bool(self._message_id or self._pinged)

    async def _catch_up(self) -> None:
        while self._view and self._is_behind():
            view, self._pinged = self._view, self._wanted()
            if self._message_id:
                await self._context.delete(view.place, self._message_id)
            self._message_id = await self._send(view) if self._pinged and not self._refused else None
            with suppress(StorageFailed):
                await self._context.database.run(table_rows.set_ping, view.id, self._message_id)

    async def _send(self, view: TableView) -> int | None:
        _ = table_words(view.house.language, view.locale)
        users = sorted(self._pinged)
        said = _.with_bidi_marks(
            _.ngettext(
                "{players}, it's your turn.",
                "{players}, it's your turn.",
                len(users),
                players=" ".join(map(_.mention, users)),
            )
        )
        only_them = discord.AllowedMentions(users=[discord.Object(user_id) for user_id in users])
        await self._context.wait_for_bot_request()
        with best_effort(f"{view.place} a turn ping"):
            try:
                return (await self._context.channel(view.place).send(said, allowed_mentions=only_them)).id
            except discord.Forbidden:
                self._refused = True
                raise
        return None
