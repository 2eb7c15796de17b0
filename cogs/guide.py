"""/help, /rules and /settings."""

from discord import app_commands

from bot.features.friends.messages.challenges import setting_line
from bot.features.friends.rules import challenges
from bot.store.casinos import members
from bot.store.casinos.house import house_at
from bot.tables.seatings.solo import Solo
from bot.tables.view import TableView
from bot.translatable import N_
from bot.ui.panels.help import commands_message, help_message, with_way_back
from bot.ui.panels.preferences import AUTOMATIC, LOOKS, PACES, preferences_message
from bot.ui.panels.rules import rules_message
from bot.ui.panels.table_choice import NO_TABLE
from bot.ui.parts import Message
from bot.ui.requests.clearance import Clearance, needs
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.words import LANGUAGES, language_name
from cogs.base import BaseCog, answers, anywhere
from cogs.options import choices

AUTO = "auto"


class Guide(BaseCog):
    async def _help(self, reply: Reply) -> Message:
        return help_message(await self.words(reply), reply.place, await self.run(house_at, reply.place))

    @app_commands.command(description=N_("Start here: how to play, with buttons that begin a game"))
    @anywhere
    @answers
    @needs(Clearance.ANYONE)
    async def help(self, reply: Reply) -> None:
        await reply.send(await self._help(reply))

    @handles("help")
    @needs(Clearance.ANYONE)
    async def back_to_help(self, reply: Reply) -> None:
        await reply.replace(await self._help(reply))

    @handles("commands")
    @needs(Clearance.ANYONE)
    async def list_commands(self, reply: Reply) -> None:
        await reply.replace(commands_message(await self.words(reply), reply.place))

    @app_commands.command(description=N_("See this table's rules and house edge"))
    @anywhere
    @answers
    async def rules(self, reply: Reply) -> None:
        """Show the rules of the table in view. An idle solo table would hide the house's seats and timers."""
        views = (view for view in self.tables_in_view(reply) if view.is_in_round or not isinstance(view.seating, Solo))
        await reply.send(await self._rules(reply, next(views, None)))

    @handles("other-rules")
    async def rules_of_chosen_table(self, reply: Reply) -> None:
        view = next((view for view in self.tables_in_view(reply) if str(view.id) == reply.chosen[0]), None)
        await reply.replace(await self._rules(reply, view))

    @handles("house-rules")
    async def rules_from_help(self, reply: Reply) -> None:
        await reply.replace(with_way_back(await self.words(reply), await self._rules(reply, None, has_menu=False)))

    @handles("rules", at_table=True)
    async def rules_of_table(self, reply: Reply, table_id: int) -> None:
        await reply.send(await self._rules(reply, self.tables.view(table_id)))

    async def _rules(self, reply: Reply, view: TableView | None, has_menu: bool = True) -> Message:
        """Write a table's rules or, with no table, those that a new one here would have."""
        _, house = await self.words(reply), view.house if view else await self.run(house_at, reply.place)
        views = [*filter(None, [view]), *(self.tables_in_view(reply) if has_menu else ())]
        tables = {NO_TABLE: _("This channel")} | self.table_names(_, views)
        return rules_message(_, house, view, await self.services.coach.edges(house), tables)

    @app_commands.command(description=N_("Choose your language, turn pings, and how your solo table plays"))
    @app_commands.describe(
        language=N_("The language of replies that only you see"),
        ping=N_("Ping me when it's my turn"),
        pace=N_("How fast the dealer plays at your solo table"),
        look=N_("How your solo table looks"),
        coach=N_("Tell me of mistakes as I make them, at solo and practice tables"),
        duels=N_("Let others challenge me to a duel"),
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
        duels: bool | None = None,
    ) -> None:
        given = {"language": language, "ping": ping, "pace": pace, "look": look, "coach": coach}
        changes = {name: None if value == AUTO else value for name, value in given.items() if value is not None}
        chosen = await self.run(members.prefer, reply.guild_id, reply.player, changes)
        takes_challenges = await self.run(challenges.prefer, reply.guild_id, reply.player, duels)
        _ = await self.words(reply)
        await reply.send(preferences_message(_, chosen, setting_line(_, takes_challenges)))
