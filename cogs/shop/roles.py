"""Buying a role, and the chore that settles any purchase that was cut short."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.features.shop.messages import shelves
from bot.features.shop.messages.shelves import RoleOffer
from bot.features.shop.refusals import HasTheRole, NotForSale
from bot.features.shop.rules import buying
from bot.features.shop.rules.buying import Visit
from bot.features.shop.store import purchases
from bot.features.shop.store.shops import RolePrice
from bot.store.casinos.economy import economy_of
from bot.store.refusals import StorageFailed
from bot.ui.parts import Message
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.roles import obstacle_to_giving
from cogs.background.chores import Chore, Chores
from cogs.base import BaseCog
from cogs.services import Services
from cogs.shop.delivery import RoleDelivery
from cogs.shop.managing import can_manage


async def _offers(cog: BaseCog, reply: Reply, visit: Visit) -> dict[int, RoleOffer]:
    """Return the listed roles that are still fit to be sold."""
    guild, member = cog.services.client.get_guild(reply.guild_id), reply.interaction.user
    if not (guild and isinstance(member, discord.Member)):
        return {}
    economy = await cog.run(economy_of, guild.id)
    return {
        role_id: RoleOffer(role_id, role.name, price, bool(member.get_role(role_id)))
        for role_id, price in visit.role_prices.items()
        if (role := guild.get_role(role_id)) and not obstacle_to_giving(guild, role_id, economy)
    }


async def roles_shelf(cog: BaseCog, reply: Reply) -> Message:
    visit = await cog.run(buying.visit, reply.account)
    offers = await _offers(cog, reply, visit) if visit.is_open else {}
    return shelves.roles_message(await cog.words(reply), offers, visit, can_manage(reply))


class RoleSales(Chores):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._delivery = RoleDelivery(services)

    def chores(self) -> Iterable[Chore]:
        return [self._settle_pending]

    def chores_at_start(self) -> Iterable[Chore]:
        return [self._settle_pending]

    async def _settle_pending(self) -> None:
        for purchase in await self.run(purchases.pending):
            while not self.services.client.is_ready():
                await self.services.clock.sleep(1)
            await self._delivery.settle(purchase.id)

    async def _offer(self, reply: Reply, role_id: int) -> tuple[RoleOffer, Visit]:
        visit = await self.run(buying.visit, reply.account)
        if not (offer := (await _offers(self, reply, visit)).get(role_id)):
            raise NotForSale
        return offer, visit

    async def _show_delivery(self, reply: Reply, purchase_id: int) -> None:
        if purchase := await self.run(purchases.role_purchase, purchase_id):
            await reply.replace(shelves.delivery_message(await self.words(reply), purchase))

    @handles("shop-role")
    async def preview(self, reply: Reply) -> None:
        offer, visit = await self._offer(reply, int(reply.chosen[0]))
        earlier = await self.run(purchases.of_role, reply.account, offer.id)
        await reply.replace(shelves.role_message(await self.words(reply), offer, visit, len(earlier)))

    @handles("shop-buy-role")
    async def buy(self, reply: Reply, role_id: str, price: str, earlier_orders: str, days: str = "0") -> None:
        offer, _visit = await self._offer(reply, int(role_id))
        if offer.is_held:
            raise HasTheRole
        order = reply.guild_id, reply.player, offer.id, RolePrice(int(price), int(days)), int(earlier_orders)
        purchase_id = await self.move_chips(reply, buying.order_role, *order)
        await self._show_delivery(reply, purchase_id)  # Discord can take minutes over a role
        with suppress(StorageFailed):  # "nothing has changed" would be false: the chore goes on with it
            await self._delivery.settle(purchase_id)
            await self._show_delivery(reply, purchase_id)
