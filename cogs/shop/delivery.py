"""Takes a role that has been paid for to one of its two ends: the member has it, or their chips are back."""

import logging
from contextlib import suppress
from typing import assert_never

import discord

from bot.features.shop.rules import buying
from bot.features.shop.store import purchases
from bot.features.shop.store.purchases import Delivery, RolePurchase
from bot.store.casinos.economy import economy_of
from bot.store.refusals import Paused
from bot.store.transactions import Txn
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from bot.ui.roles import obstacle_to_giving
from cogs.services import Services

log = logging.getLogger(__name__)

GIVE_UP_SECONDS = 15 * 60


def _refund(tx: Txn, purchase_id: int) -> set[tuple[int, int]]:
    buying.refund_role(tx, purchase_id)
    return tx.chips_moved


async def _member(guild: discord.Guild, purchase: RolePurchase) -> discord.Member | None:
    with suppress(discord.NotFound, discord.Forbidden):
        return await guild.fetch_member(purchase.account.user_id)
    return None


class RoleDelivery:
    def __init__(self, services: Services) -> None:
        self._services, self._run = services, services.database.run
        self._under_way: set[int] = set()
        self._started_at = services.clock.now()

    async def settle(self, purchase_id: int) -> None:
        """Make one attempt, unless one is under way: a refund must not overtake a role that Discord is giving."""
        if purchase_id in self._under_way:
            return
        self._under_way.add(purchase_id)
        try:
            purchase = await self._run(purchases.role_purchase, purchase_id)
            if purchase and purchase.state is Delivery.PENDING:
                await self._record(purchase, await self._attempt(purchase))
        finally:
            self._under_way.remove(purchase_id)

    async def _record(self, purchase: RolePurchase, outcome: Delivery) -> None:
        match outcome:
            case Delivery.DELIVERED:
                await self._run(purchases.mark_delivered, purchase.id)
            case Delivery.REFUNDED:
                with suppress(Paused):
                    self._services.tables.notice_chips(await self._run(_refund, purchase.id))
            case Delivery.PENDING:
                pass
            case _:
                assert_never(outcome)

    async def _attempt(self, purchase: RolePurchase) -> Delivery:
        client = self._services.client
        if not (guild := client.get_guild(purchase.account.guild_id)):
            # Until the bot is ready, its list of servers is not whole.
            return Delivery.REFUNDED if client.is_ready() and self._is_overdue(purchase) else Delivery.PENDING
        try:
            return Delivery.PENDING if guild.unavailable else await self._give(guild, purchase)
        except NETWORK_FAULTS as fault:
            log.warning("server=%d purchase=%d giving a role failed: %s", guild.id, purchase.id, describe(fault))
            return Delivery.PENDING

    def _is_overdue(self, purchase: RolePurchase) -> bool:
        """Say whether to give up on the role. Time for which the bot was down does not count."""
        return self._services.clock.now() > max(purchase.at, self._started_at) + GIVE_UP_SECONDS

    async def _give(self, guild: discord.Guild, purchase: RolePurchase) -> Delivery:
        """Give the role. A request may have worked and lost its answer, so look at the member before a refund."""
        member = await _member(guild, purchase)
        if member and not member.get_role(purchase.role_id):
            economy = await self._run(economy_of, guild.id)
            if self._is_overdue(purchase) or obstacle_to_giving(guild, purchase.role_id, economy):
                return Delivery.REFUNDED
            with suppress(discord.NotFound, discord.Forbidden):
                await member.add_roles(discord.Object(purchase.role_id), reason="Bought in /shop")
                return Delivery.DELIVERED
            member = await _member(guild, purchase)
        return Delivery.DELIVERED if member and member.get_role(purchase.role_id) else Delivery.REFUNDED
