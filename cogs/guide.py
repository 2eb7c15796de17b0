"""/help, /rules and /settings."""

from discord import app_commands

from bot.economy import members
from bot.store.house import house_at
from bot.tables.stakes import ordinary_terms
from bot.tables.view import TableView
from bot.ui.panels.chips import preferences_message
from bot.ui.panels.guide import help_message, rules_message
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.words import LANGUAGES, N_, language_name
from cogs.feature import Feature, answers, choices


class Guide(Feature):
    @app_commands.command(description=N_("Learn how to play, and what the commands do"))
    @answers
    async def help(self, reply: Reply) -> None:
        await reply.send(help_message(await self.words(reply)))

    @app_commands.command(description=N_("See this table's rules and house edge"))
    @answers
    async def rules(self, reply: Reply) -> None:
        await self._send_rules(reply, self.table_in_view(reply))

    @handles("rules", at_table=True)
    async def rules_of_table(self, reply: Reply, table_id: int) -> None:
        await self._send_rules(reply, self.tables.view(table_id))

    async def _send_rules(self, reply: Reply, view: TableView | None) -> None:
        house = view.house if view else await self.run(house_at, reply.place)
        terms, edges = view.terms if view else ordinary_terms(house), await self.services.coach.edges(house)
        await reply.send(rules_message(await self.words(reply), house, terms, edges))

    @app_commands.command(description=N_("Choose your language, and whether to be pinged on your turn"))
    @app_commands.describe(
        language=N_("The language of replies that only you see"), ping=N_("Ping me when it's my turn")
    )
    @app_commands.choices(
        language=choices({"auto": N_("Automatic")} | {code: language_name(code) for code in LANGUAGES})
    )
    @answers
    async def settings(self, reply: Reply, language: str | None = None, ping: bool | None = None) -> None:
        chosen = await self.run(members.prefer, reply.guild_id, reply.player, language, ping)
        await reply.send(preferences_message(await self.words(reply), chosen))
