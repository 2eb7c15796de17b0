"""The admins' side of the shop."""

from collections.abc import Sequence

import discord

from bot.features.shop.messages import managing as panels
from bot.features.shop.messages.managing import Listing
from bot.features.shop.rules import managing
from bot.features.shop.rules.buying import a_days_chips
from bot.features.shop.store import terms
from bot.features.shop.store.shops import RolePrice, role_prices, shop_of
from bot.store.casinos.economy import economy_of
from bot.ui import roles
from bot.ui.connection.client import manage_roles_link
from bot.ui.requests.admission import is_admin
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.settings_forms import edited
from bot.ui.typed.amounts import read_exact, read_whole
from cogs.base import BaseCog, admin_of


def can_manage(reply: Reply) -> bool:
    return is_admin(reply) and not reply.place.is_personal


class ShopManagement(BaseCog):
    clearance = Clearance.ADMIN

    async def _show(self, reply: Reply, notes: Sequence[str] = (), wants_a_role: bool = False) -> None:
        guild, economy = self.services.client.get_guild(reply.guild_id), await self.run(economy_of, reply.guild_id)
        listings = [
            Listing(
                role_id,
                role.name if guild and (role := guild.get_role(role_id)) else str(role_id),
                price,
                roles.obstacle_to_giving(guild, role_id, economy),
            )
            for role_id, price in (await self.run(role_prices, reply.guild_id)).items()
        ]
        overdue = map(guild.get_role, await self.run(terms.lapsed_in, guild.id)) if guild else ()
        stuck = [role.id for role in overdue if role and not roles.can_take_back(role)]
        needs_link = (wants_a_role or listings or stuck) and not roles.bot_manages_roles(guild)
        link = manage_roles_link(reply.interaction.application_id, reply.guild_id) if needs_link else None
        _, shop = await self.words(reply), await self.run(shop_of, reply.guild_id)
        if stuck:
            notes = [*notes, panels.cannot_lapse(_, stuck)]
        await reply.replace(panels.manage_message(_, shop, a_days_chips(economy), listings, link, notes))

    async def _sellable(self, reply: Reply, role_id: int) -> discord.Role:
        guild, economy = self.services.client.get_guild(reply.guild_id), await self.run(economy_of, reply.guild_id)
        return roles.chosen_to_give(guild, reply.interaction.user, role_id, economy)

    @handles("shop-manage")
    async def manage(self, reply: Reply) -> None:
        await self._show(reply)

    @handles("shop-open")
    async def open(self, reply: Reply) -> None:
        await self.run(managing.set_open, admin_of(reply), True)
        await self._show(reply)

    @handles("shop-close")
    async def close(self, reply: Reply) -> None:
        await self.run(managing.set_open, admin_of(reply), False)
        await self._show(reply)

    @handles("shop-prices-form")
    async def ask_for_prices(self, reply: Reply) -> None:
        await reply.ask(panels.prices_form(await self.words(reply), await self.run(shop_of, reply.guild_id)))

    @handles("shop-prices")
    async def set_prices(self, reply: Reply, opened: str = "") -> None:
        if (typed := edited(reply.fields, opened).get("price")) is not None:
            price = read_exact(await self.words(reply), typed.strip() or "0", zero=True)
            await self.run(managing.set_lowest_price, admin_of(reply), price)
        await self._show(reply)

    @handles("shop-list-form")
    async def ask_for_role_price(self, reply: Reply) -> None:
        if not reply.chosen:
            return
        try:
            role = await self._sellable(reply, int(reply.chosen[0]))
        except roles.BotCannotManageRoles:
            await self._show(reply, wants_a_role=True)
        else:
            price = (await self.run(role_prices, reply.guild_id)).get(role.id)
            await reply.ask(panels.role_form(await self.words(reply), role.id, role.name, price))

    @handles("shop-list")
    async def list_role(self, reply: Reply, role_id: str, opened: str = "") -> None:
        _, role = await self.words(reply), await self._sellable(reply, int(role_id))
        if changed := edited(reply.fields, opened):
            days = read_whole(_, reply.fields.get("days", "").strip() or "0", 0, managing.MAX_ROLE_DAYS)
            typed = RolePrice(read_exact(_, reply.fields["price"]), days)
            listed = (await self.run(role_prices, reply.guild_id)).get(role.id, typed)
            price = RolePrice(
                (typed if "price" in changed else listed).chips, (typed if "days" in changed else listed).days
            )
            await self.run(managing.list_role, admin_of(reply), role.id, price)
        channels, outranked = roles.channels_opened_by(role), roles.moderators_below(role)
        await self._show(reply, list(panels.cautions(_, role.id, channels, outranked)))

    @handles("shop-unlist")
    async def unlist_role(self, reply: Reply) -> None:
        await self.run(managing.unlist_role, admin_of(reply), int(reply.chosen[0]))
        await self._show(reply)
