"""Takes back the roles whose time is up. Each is tried again until Discord has done it, or has no such member."""

import logging
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.features.shop.store import terms
from bot.features.shop.store.terms import LapsedRole
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from bot.ui.roles import can_take_back
from cogs.background.chores import Chore, Chores

log = logging.getLogger(__name__)


class RoleLapses(Chores):
    def chores_on_a_sure_date(self) -> Iterable[Chore]:
        return [self._take_back_all]

    async def _take_back_all(self) -> None:
        for lapsed in await self.run(terms.lapsed):
            if not self.services.pause.is_on and await self._take_back(lapsed):
                await self.run(terms.drop, *lapsed)

    async def _take_back(self, lapsed: LapsedRole) -> bool:
        """Return whether the member is now known to be without the role."""
        guild = self.services.client.get_guild(lapsed.account.guild_id)
        if not guild or guild.unavailable:
            return False
        if not (role := guild.get_role(lapsed.role_id)):
            return True
        if not can_take_back(role):  # Discord bars a bot that makes many forbidden requests
            return False
        try:
            with suppress(discord.NotFound):
                member = await guild.fetch_member(lapsed.account.user_id)
                await member.remove_roles(role, reason="Its time from /shop is up")
        except NETWORK_FAULTS as fault:
            log.warning("server=%d role=%d taking a role back failed: %s", guild.id, role.id, describe(fault))
            self.services.pause.note(fault)
            return False
        return True
