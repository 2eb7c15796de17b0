"""/balance, /daily, /give and the house's top-up."""

from discord import app_commands

from bot.features.chips import rules
from bot.features.chips.messages import balance as balance_messages
from bot.translatable import N_
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.typed.amounts import read_amount
from cogs.base import BaseCog, answers, anywhere
from cogs.options import AMOUNTS, Person, Typed, human


class Chips(BaseCog):
    @app_commands.command(description=N_("See how much you have"))
    @anywhere
    @answers
    async def balance(self, reply: Reply) -> None:
        held = await self.run(rules.holdings, reply.account)
        await reply.send(
            balance_messages.balance_message(await self.words(reply), held, reply.place, self.services.clock.now())
        )

    @app_commands.command(description=N_("Collect today's free chips"))
    @anywhere
    @answers
    async def daily(self, reply: Reply) -> None:
        daily = await self.move_chips(reply, rules.claim_daily, reply.guild_id, reply.player)
        await reply.send(balance_messages.daily_message(await self.words(reply), daily))

    @app_commands.command(description=N_("Give some of your chips to another player"))
    @app_commands.describe(player=N_("Who gets them"), amount=N_("How many: 250, 1k, half, 25% or all"))
    @app_commands.autocomplete(amount=AMOUNTS)
    @answers
    async def give(self, reply: Reply, player: Person, amount: Typed) -> None:
        asked = read_amount(await self.words(reply), amount)
        giver, receiver = reply.player, human(player)
        async with self.posting(reply):
            given = await self.move_chips(reply, rules.give, reply.guild_id, giver, receiver, asked, public=True)
        await reply.send(
            balance_messages.gift_message(await self.public_words(reply), giver, receiver, given), public=True
        )

    @handles("daily")
    async def collect(self, reply: Reply) -> None:
        daily = await self.move_chips(reply, rules.claim_daily, reply.guild_id, reply.player)
        await reply.replace(balance_messages.daily_message(await self.words(reply), daily))

    @handles("top-up")
    async def top_up(self, reply: Reply) -> None:
        balance = await self.move_chips(reply, rules.top_up, reply.place, reply.player)
        await reply.replace(balance_messages.top_up_message(await self.words(reply), balance))
