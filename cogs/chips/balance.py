"""/balance, /daily, /give and the house's top-up."""

import discord
from discord import app_commands

from bot.features.chips import rules
from bot.features.chips.messages import balance as balance_messages
from bot.translatable import N_
from bot.ui.panels.help import FROM_HELP, with_way_back
from bot.ui.refusals import refusal_message
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.typed.amounts import read_amount
from cogs.base import BaseCog, answers, anywhere
from cogs.options import AMOUNTS, Person, Typed, human


def _role_ids(reply: Reply) -> list[int]:
    user = reply.interaction.user
    return [role.id for role in user.roles if role] if isinstance(user, discord.Member) else []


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
        daily = await self.move_chips(reply, rules.claim_daily, reply.guild_id, reply.player, _role_ids(reply))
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
    async def collect(self, reply: Reply, came_from: str = "") -> None:
        daily = await self.move_chips(reply, rules.claim_daily, reply.guild_id, reply.player, _role_ids(reply))
        _ = await self.words(reply)
        collected = balance_messages.daily_message(_, daily)
        await reply.replace(with_way_back(_, collected) if came_from == FROM_HELP else collected)

    @handles("get-chips")
    async def show_ways_to_more(self, reply: Reply) -> None:
        ways = await self.run(rules.ways_to_more, reply.place, reply.account)
        await reply.send(refusal_message(await self.words(reply), ways))

    @handles("top-up")
    async def top_up(self, reply: Reply) -> None:
        balance = await self.move_chips(reply, rules.top_up, reply.place, reply.player)
        await reply.replace(balance_messages.top_up_message(await self.words(reply), balance))
