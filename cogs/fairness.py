"""/fair, which shows a shuffle's proof and takes a player's phrase for the next shoe."""

import re
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.features.fairness import store
from bot.features.fairness.messages import SHORT_HASH_LENGTH, fair_message
from bot.features.fairness.refusals import NotAHash
from bot.refusal import Refusal
from bot.tables import shuffling
from bot.tables.refusals import TableClosed
from bot.translatable import N_
from bot.ui.requests.reply import Reply, place_of
from bot.ui.requests.router import handles
from bot.ui.user_text import required
from bot.ui.words import span
from cogs.base import BaseCog, answers, anywhere
from cogs.options import MAX_CHOICES, Typed

MAX_PHRASE_LENGTH = 64


def _read_hash(typed: str) -> str:
    if not re.fullmatch("[0-9a-f]{8,64}", shown := typed.strip("` …").lower()):
        raise NotAHash
    return shown


class Fair(BaseCog):
    async def _latest_hash(self, reply: Reply) -> str | None:
        latest = await self.services.database.read(store.latest, reply.place, reply.player.id, 1)
        return next((shown for shown, *_ in latest), None)

    @app_commands.command(description=N_("Check that the shuffle is fair, or add a phrase of your own to it"))
    @app_commands.describe(
        phrase=N_("Any words, to be mixed into the next shoe and shown in its proof"),
        shoe=N_("The hash of a retired shoe; the latest here if left out"),
    )
    @anywhere
    @answers
    async def fair(
        self,
        reply: Reply,
        phrase: app_commands.Range[str, 1, MAX_PHRASE_LENGTH] | None = None,
        shoe: Typed | None = None,
    ) -> None:
        wanted = None if shoe is None else _read_hash(shoe)
        await self._send(reply, wanted, None if phrase is None else required(phrase))

    @handles("fair")
    async def other_table(self, reply: Reply) -> None:
        """Make the chosen table the one that /fair means. A new message takes the menu's place, to carry a file."""
        if not any(str(view.id) == reply.chosen[0] for view in self.tables_in_view(reply)):
            raise TableClosed
        self.tables.note_use(int(reply.chosen[0]), reply.player.id)
        await reply.acknowledge()
        await self._send(reply, None, None)
        await reply.dismiss()

    async def _send(self, reply: Reply, hash_start: str | None, phrase: str | None) -> None:
        wanted = hash_start or await self._latest_hash(reply)
        retired = await self.read_casino(reply.guild_id, store.retired, reply.guild_id, wanted) if wanted else None
        _, views = await self.words(reply), self.tables_in_view(reply)
        view = next(iter(views), None)
        if phrase:
            if not view:
                raise TableClosed
            await self.tables.do(view.id, lambda tx, table: shuffling.add_phrase(tx, table, reply.click, phrase))
        await reply.send(fair_message(_, view, self.table_names(_, views), retired, phrase))

    @fair.autocomplete("shoe")
    async def retired_shoes(self, interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        if not self.services.router.allows(interaction.user.id):
            return []
        retired = []
        with suppress(Refusal):
            retired = await self.services.database.read(
                store.latest, place_of(interaction), interaction.user.id, MAX_CHOICES
            )
        return [
            app_commands.Choice(name=f"{shown[:SHORT_HASH_LENGTH]} · #{span(first, last)}", value=shown)
            for shown, first, last in retired
            if shown.startswith(typed.strip().lower())
        ]
