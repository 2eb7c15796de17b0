"""Moves the champion's role. Each step is stored first, and tried again until Discord has done it."""

import logging
from enum import Enum, auto

import discord

from bot.features.friends.rules import the_week
from bot.features.friends.store import champions
from bot.features.friends.store.champions import Champion, Holding
from bot.store.casinos.economy import economy_of
from bot.store.days import HOUR
from bot.ui import roles
from bot.ui.rates import Rate
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from cogs.services import Services

log = logging.getLogger(__name__)


class Attempt(Enum):
    DONE = auto()
    OBSTRUCTED = auto()  # by something that an admin must mend
    WORTH_ANOTHER_TRY = auto()


class ChampionsRole:
    def __init__(self, services: Services) -> None:
        self._services, self._run = services, services.database.run
        self._after_refusals = Rate(1 / HOUR, 1)  # by server, as Discord bars a bot that makes many forbidden requests

    async def settle(self, guild: discord.Guild) -> None:
        """Give and take back what is due on a server, and tell its admins if something is in the way."""
        attempts = {await self._attempt(guild, each) for each in await self._run(champions.unsettled, guild.id)}
        if Attempt.OBSTRUCTED in attempts:
            await self._run(the_week.note_role_stuck, guild.id)
        elif attempts == {Attempt.DONE}:
            await self._run(the_week.note_role_moved, guild.id)

    async def _attempt(self, guild: discord.Guild, champion: Champion) -> Attempt:
        now, is_lapsed = self._services.clock.now(), champion.state is Holding.LAPSED
        if not (role := guild.get_role(champion.role_id)):
            await self._run(champions.drop, champion)
            return Attempt.DONE if is_lapsed else Attempt.OBSTRUCTED
        economy = await self._run(economy_of, guild.id)
        may = roles.can_take_back(role) if is_lapsed else not roles.obstacle_to_giving(guild, role.id, economy)
        if not may or self._after_refusals.free_at(guild.id, now) > now:
            return Attempt.OBSTRUCTED
        if self._services.pause.is_on:
            return Attempt.WORTH_ANOTHER_TRY
        try:
            member = await guild.fetch_member(champion.user_id)
            await (self._take_back if is_lapsed else self._give)(member, role, champion)
        except discord.NotFound:  # the member has left, or the role has just been deleted
            await self._run(champions.drop, champion)
        except NETWORK_FAULTS as fault:
            log.warning("server=%d role=%d moving the champion's role failed: %s", guild.id, role.id, describe(fault))
            self._services.pause.note(fault)
            if not isinstance(fault, discord.Forbidden):
                return Attempt.WORTH_ANOTHER_TRY
            self._after_refusals.reserve(guild.id, now)
            return Attempt.OBSTRUCTED
        return Attempt.DONE

    async def _give(self, member: discord.Member, role: discord.Role, champion: Champion) -> None:
        if champion.state is Holding.DUE and member.get_role(role.id):
            await self._run(champions.drop, champion)  # they had it from elsewhere, so it is not the bot's to take back
        elif await self._run(champions.move_on, champion, champion.state, Holding.GIVING):
            await member.add_roles(role, reason="Won the week")
            await self._run(champions.move_on, champion, Holding.GIVING, Holding.HELD)

    async def _take_back(self, member: discord.Member, role: discord.Role, champion: Champion) -> None:
        await member.remove_roles(role, reason="No longer the week's champion")
        await self._run(champions.drop, champion)
