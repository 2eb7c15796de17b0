"""/leaderboard."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.refusal import Refusal
from bot.store.casinos import players
from bot.store.progress import leaderboards
from bot.store.progress.leaderboards import Board, Page
from bot.translatable import N_
from bot.ui.connection.people import Names
from bot.ui.panels.leaderboard import BOARDS, leaderboard_message, shared_leaderboard_message
from bot.ui.parts import Message
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.feature import Feature, answers, asks_before_sharing
from cogs.options import choices


class Leaderboards(Feature):
    async def _look_up(self, reply: Reply, board: str, season: int | None, number: int) -> tuple[Page, Names]:
        guild_id, own_id = reply.account[:2]
        if (known := await self.run(players.known, guild_id, own_id)) and known.is_absent:
            await self.run(players.set_absent, guild_id, [own_id], False)
        season = season or await self.run(leaderboards.current_season, guild_id)
        await self.services.people.unrank_the_absent(guild_id, Board(board), season, number * leaderboards.PAGE, own_id)
        page = await self.look(guild_id, leaderboards.page, guild_id, own_id, Board(board), season, number)
        return page, await self.names(guild_id, (each.user_id for each in page.rows))

    async def _page(self, reply: Reply, board: str, season: int | None, number: int) -> Message:
        return leaderboard_message(await self.words(reply), *await self._look_up(reply, board, season, number))

    @app_commands.command(description=N_("See who leads on this server"))
    @app_commands.describe(by=N_("What to rank by"), season=N_("An earlier season's number"))
    @app_commands.choices(by=choices(BOARDS))
    @answers
    async def leaderboard(
        self, reply: Reply, by: str = Board.CHIPS.value, season: app_commands.Range[int, 1, 100_000] | None = None
    ) -> None:
        await reply.send(await self._page(reply, by, season, 0))

    @leaderboard.autocomplete("season")
    async def seasons(self, interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[int]]:
        if typed or not self.services.router.allows(interaction.user.id):
            return []
        current = 0
        with suppress(Refusal):
            current = await self.run(leaderboards.current_season, interaction.guild_id or 0)
        return [app_commands.Choice(name=str(season), value=season) for season in range(current, 0, -1)[:25]]

    @handles("board")
    async def other_board(self, reply: Reply, season: str) -> None:
        await reply.replace(await self._page(reply, reply.chosen[0], int(season), 0))

    @handles("ranks")
    async def other_page(self, reply: Reply, board: str, season: str, number: str) -> None:
        await reply.replace(await self._page(reply, board, int(season), int(number)))

    @handles("share-board")
    @asks_before_sharing
    async def share_page(self, reply: Reply, board: str, season: str, number: str) -> None:
        async with self.posting(reply):
            page, people = await self._look_up(reply, board, int(season), int(number))
            _ = await self.public_words(reply)
            await reply.send(shared_leaderboard_message(_, page, people, reply.player), public=True)

    @handles("show-board")
    async def show_board(self, reply: Reply, board: str) -> None:
        await reply.send(await self._page(reply, board, None, 0))
