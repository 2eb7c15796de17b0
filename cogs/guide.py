"""/help, /rules and /settings."""

from discord import app_commands

from bot.store import players
from bot.ui.panels.chips import preferences_message
from bot.ui.panels.guide import help_message, rules_message
from bot.ui.reply import Reply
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
        house = await self.house_in_force(reply)
        await reply.send(rules_message(await self.words(reply), house, await self.bot.coach.edges(house)))

    @app_commands.command(description=N_("Choose your language, and whether to be pinged on your turn"))
    @app_commands.describe(
        language=N_("The language of replies that only you see"), ping=N_("Ping me when it's my turn")
    )
    @app_commands.choices(
        language=choices({"auto": N_("Same as Discord")} | {code: language_name(code) for code in LANGUAGES})
    )
    @answers
    async def settings(self, reply: Reply, language: str | None = None, ping: bool | None = None) -> None:
        chosen = await self.run(players.prefer, reply.guild_id, reply.player, language, ping)
        await reply.send(preferences_message(await self.words(reply), chosen))
