"""/break, with its choice of length and its confirmation."""

from discord import app_commands

from bot.features.breaks import messages, rules, store
from bot.features.breaks.rules import Length
from bot.translatable import N_
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.base import BaseCog, answers, anywhere


class Breaks(BaseCog):
    clearance = Clearance.ANYONE

    @app_commands.command(name="break", description=N_("Lock yourself out of betting for a day, a week or a month"))
    @anywhere
    @answers
    async def offer(self, reply: Reply) -> None:
        await reply.send(
            messages.lengths_message(await self.words(reply), await self.run(store.ends_at, reply.account))
        )

    @handles("break?")
    async def ask(self, reply: Reply, days: str) -> None:
        await reply.replace(messages.break_question(await self.words(reply), Length(int(days)), reply.place))

    @handles("break")
    async def begin(self, reply: Reply, days: str, where: str) -> None:
        guild_id = reply.guild_id if where == "here" else None
        for wallet in await self.run(rules.take, reply.player.id, guild_id, Length(int(days))):
            await self.tables.sit_out(wallet)
        ends_at = await self.run(store.ends_at, reply.account)
        assert ends_at
        await reply.replace(messages.begun_message(await self.words(reply), ends_at))
