"""Pings a tournament's entrants at its start, and its finalists for the final. Who is still to be called is stored."""

import asyncio
import hashlib

import discord

from bot.features.tournaments.messages.standings import play_button
from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.store import entrants
from bot.features.tournaments.store.tournaments import Progress, Tournament
from bot.tables.state import Outlet, Stage
from bot.tables.view import TableView
from bot.ui.parts import ButtonRow, row
from bot.ui.requests.reply import best_effort
from bot.ui.table.frame import table_words
from bot.ui.words import Words
from bot.ui.writing.context import WriterContext

MAX_IN_A_MESSAGE = 75  # within its 2,000 characters
NONCE_LENGTH = 24  # Discord takes up to 25 characters
GAP_SECONDS = 1.5  # a channel takes about five messages in five seconds


def _call(_: Words, event: Tournament) -> str:
    if event.progress is not Progress.FINAL:
        return _("The tournament has started. Press **Play** for your qualifier.")
    return (
        _("You're in the final! Bet within 30 seconds.")
        if event.has_qualifier
        else _("The tournament has started. Place your bets.")
    )


class Calls:
    def __init__(self, context: WriterContext) -> None:
        self._context = context
        self._called_for: dict[int, Progress] = {}  # by table
        self._tasks: dict[int, asyncio.Task[None]] = {}  # by table

    def show(self, view: TableView) -> None:
        if view.stage is Stage.CLOSED:
            self._stop_calling(view.id)
        elif (shown := view.details_as(Overview)) and shown.event.progress is not self._called_for.get(view.id):
            self._stop_calling(view.id)
            self._called_for[view.id] = shown.event.progress
            if shown.counts.to_be_called and view.outlet is Outlet.CHANNEL:
                self._tasks[view.id] = self._context.spawn(self._call_everyone(view, shown.event))

    def _stop_calling(self, table_id: int) -> None:
        self._called_for.pop(table_id, None)
        if task := self._tasks.pop(table_id, None):
            task.cancel()

    async def _call_everyone(self, view: TableView, event: Tournament) -> None:
        context = self._context
        while user_ids := await context.database.run(entrants.to_be_called, event.id, MAX_IN_A_MESSAGE):
            await self._send(view, event, user_ids)
            await context.database.run(entrants.note_called, event.id, event.progress, user_ids)
            await context.clock.sleep(GAP_SECONDS)

    async def _send(self, view: TableView, event: Tournament, user_ids: list[int]) -> None:
        """Ping these players. Discord drops a second message with the same nonce, so a kill pings nobody twice."""
        _ = table_words(view.house.language, view.locale)
        said = _.with_bidi_marks(_call(_, event)) + "\n" + " ".join(map(_.mention, user_ids))
        only_them = discord.AllowedMentions(
            users=[discord.Object(user_id) for user_id in user_ids], everyone=False, roles=False
        )
        nonce = hashlib.sha256(f"{event.id} {event.progress} {user_ids}".encode()).hexdigest()[:NONCE_LENGTH]
        play = ButtonRow(row(play_button(_, event) if event.progress is not Progress.FINAL else None))
        await self._context.wait_for_bot_request()
        with best_effort(f"{view.place} calling a tournament's players"):
            await self._context.channel(view.place).send(said, view=play, allowed_mentions=only_them, nonce=nonce)
