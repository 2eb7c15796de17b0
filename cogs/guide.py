"""/help, /rules and /settings."""

from discord import app_commands

from bot.store.casinos import members
from bot.store.casinos.house import house_at
from bot.tables.stakes import ordinary_terms
from bot.tables.view import TableView
from bot.translatable import N_
from bot.ui.panels.guide import commands_message, help_message, rules_message
from bot.ui.panels.preferences import AUTOMATIC, LOOKS, PACES, preferences_message
from bot.ui.requests.clearance import Clearance, needs
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.words import LANGUAGES, language_name
from cogs.base import BaseCog, answers, anywhere
from cogs.options import choices

AUTO = "auto"


class Guide(BaseCog):
    @app_commands.command(description=N_("Start here: how to play, with buttons that begin a game"))
    @anywhere
    @answers
    @needs(Clearance.ANYONE)
    async def help(self, reply: Reply) -> None:
        await reply.send(help_message(await self.words(reply), reply.place))

    @handles("help")
    @needs(Clearance.ANYONE)
    async def back_to_help(self, reply: Reply) -> None:
        await reply.replace(help_message(await self.words(reply), reply.place))

    @handles("commands")
    @needs(Clearance.ANYONE)
    async def list_commands(self, reply: Reply) -> None:
        await reply.replace(commands_message(await self.words(reply), reply.place))

    @app_commands.command(description=N_("See this table's rules and house edge"))
    @anywhere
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

    @app_commands.command(description=N_("Choose your language, turn pings, and how your solo table plays"))
    @app_commands.describe(
        language=N_("The language of replies that only you see"),
        ping=N_("Ping me when it's my turn"),
        pace=N_("How fast the dealer plays at your solo table"),
        look=N_("How your solo table looks"),
        coach=N_("Tell me of mistakes as I make them, at solo and practice tables"),
    )
    @app_commands.choices(
        language=choices({AUTO: AUTOMATIC} | {code: language_name(code) for code in LANGUAGES}),
        pace=choices(dict([(AUTO, AUTOMATIC), *PACES.items()])),
        look=choices(dict([(AUTO, AUTOMATIC), *LOOKS.items()])),
    )
    @anywhere
    @answers
    async def settings(
        self,
        reply: Reply,
        language: str | None = None,
        ping: bool | None = None,
        pace: str | None = None,
        look: str | None = None,
        coach: bool | None = None,
    ) -> None:
        given = {"language": language, "ping": ping, "pace": pace, "look": look, "coach": coach}
        changes = {name: None if value == AUTO else value for name, value in given.items() if value is not None}
        chosen = await self.run(members.prefer, reply.guild_id, reply.player, changes)
        await reply.send(preferences_message(await self.words(reply), chosen))
