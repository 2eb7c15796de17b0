"""/tournament, and the buttons of its sign-up."""

from typing import Any

import discord
from discord import app_commands

from bot.store import table_rows
from bot.store.house import MOST_SEATS
from bot.tables.refusals import TournamentUnderWay
from bot.tables.seatings import Tournament, tournament
from bot.ui.amounts import read_amount
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.words import N_
from cogs.at_table import AtTable
from cogs.feature import Typed, answers, suggest


async def _usual_lengths(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[int]]:
    return [app_commands.Choice(name=str(rounds), value=rounds) for rounds in (5, 10, 20, 30) if not typed]


class Tournaments(AtTable):
    @app_commands.command(
        name="tournament", description=N_("Start a tournament for two to seven players in this channel")
    )
    @app_commands.describe(
        buy_in=N_("What each player pays into the prize pool; none if left out"),
        rounds=N_("How many rounds; 10 if left out"),
        players=N_("It starts as soon as this many have signed up"),
    )
    @app_commands.autocomplete(buy_in=suggest("0", "50", "100", "500", "1k"))
    @app_commands.autocomplete(rounds=_usual_lengths)
    @app_commands.choices(
        players=[app_commands.Choice(name=str(size), value=size) for size in range(2, MOST_SEATS + 1)]
    )
    @answers
    async def announce(
        self,
        reply: Reply,
        buy_in: Typed | None = None,
        rounds: app_commands.Range[int, 1, 30] = 10,
        players: int | None = None,
    ) -> None:
        price = read_amount(await self.words(reply), buy_in or "0", zero=True)
        table_id, opening = await self.run(table_rows.find_or_add, reply.place, Tournament.kind), reply.opening
        try:
            await self.summon(
                reply,
                table_id,
                lambda tx, table: tournament.announce(tx, table, opening, reply.click, price, rounds, players),
            )
        except TournamentUnderWay:  # so they want to see the one that there is
            self.bring_down(reply, table_id)
            raise

    @handles("enter", at_table=True)
    async def enter(self, reply: Reply, table_id: int, tournament_id: str) -> None:
        await self.press(
            reply, table_id, lambda tx, table: tournament.enter(tx, table, reply.click, int(tournament_id))
        )

    @handles("host", at_table=True)
    async def host_says(self, reply: Reply, table_id: int, tournament_id: str, word: str) -> None:
        go = word == "start"
        await self.press(
            reply, table_id, lambda tx, table: tournament.host_says(tx, table, reply.click, int(tournament_id), go)
        )
