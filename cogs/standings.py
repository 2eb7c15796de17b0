"""/leaderboard and /stats."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.refusal import Refusal
from bot.store import leaderboards, rounds, stats
from bot.store.leaderboards import Board
from bot.store.ledger import Account
from bot.store.stats import Habit, Stats
from bot.store.transactions import Txn
from bot.ui.panels.standings import BOARDS, leaderboard_message, stats_message
from bot.ui.parts import Message
from bot.ui.picture.charts import draw_bankroll
from bot.ui.refusals.requests import OnlyYourOwn
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.words import N_
from cogs.feature import Feature, Person, answers, anywhere, choices, human

CHARTED_ROUNDS = 150


def _record_of(tx: Txn, whose: Account) -> tuple[Stats, Habit | None, list[int]]:
    figures = stats.of(tx, *whose[:2])
    bankroll = rounds.bankroll(tx, *whose[:2], min(figures.rounds, CHARTED_ROUNDS))
    return figures, stats.costliest_habit(tx, *whose[:2]), bankroll


class Standings(Feature):
    async def _page(self, reply: Reply, board: str, season: int | None, number: int) -> Message:
        page = await self.look(
            reply.guild_id, leaderboards.page, reply.guild_id, reply.player.id, Board(board), season, number
        )
        people = await self.names(reply.guild_id, (each.user_id for each in page.rows))
        return leaderboard_message(await self.words(reply), page, people)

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

    @app_commands.command(name="stats", description=N_("See a player's record, accuracy and bankroll"))
    @app_commands.describe(player=N_("Whose; yours if left out"))
    @anywhere
    @answers
    async def statistics(self, reply: Reply, player: Person | None = None) -> None:
        _, who = await self.words(reply), human(player or reply.interaction.user)
        if reply.place.is_personal and who.id != reply.player.id:
            raise OnlyYourOwn
        whose = Account(reply.guild_id, who.id)
        await self.services.coach.catch_up(whose)
        figures, habit, bankroll = await self.look(reply.guild_id, _record_of, whose)
        chart = None
        if bankroll and self.can_draw(reply):
            chart = await self.services.charts.run(lambda: draw_bankroll(bankroll, _.number))
        await reply.send(stats_message(_, who, figures, habit, bankroll, chart))
