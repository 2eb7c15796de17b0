"""Whether someone may do what they ask. Every click passes here, so each server's roles and bans are kept in memory."""

from typing import NamedTuple

import discord

from bot.runtime.clock import Clock
from bot.store.casinos import bans
from bot.store.casinos.bans import Ban
from bot.store.casinos.economy import economy_of
from bot.store.database import Database
from bot.store.transactions import Txn
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.refusals import AdminsOnly, Banned, BannedUntil, ModeratorsOnly, NeedsRole, PlayersRoleIsGone
from bot.ui.requests.reply import Reply

MAX_SERVERS = 2000


class Conditions(NamedTuple):
    moderator_role: int | None
    player_role: int | None
    deleted: tuple[int, ...]
    bans: dict[int, Ban]


def _conditions(tx: Txn, guild_id: int) -> Conditions:
    economy, banned = economy_of(tx, guild_id), bans.in_force(tx, guild_id)
    return Conditions(
        economy.moderator_role, economy.player_role, economy.deleted, {ban.user_id: ban for ban in banned}
    )


def is_admin(reply: Reply) -> bool:
    return reply.interaction.permissions.manage_guild or reply.interaction.permissions.administrator


def has_role(reply: Reply, role_id: int | None) -> bool:
    """Say whether the sender has the role, which is known only where the bot is a member of the server."""
    user = reply.interaction.user
    return bool(role_id and isinstance(user, discord.Member) and user.get_role(role_id))


class Admission:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._known: dict[int, Conditions] = {}

    def note_change(self, guild_id: int) -> None:
        """Forget a server's roles and bans. Call this as soon as a change to one has been stored."""
        self._known.pop(guild_id, None)

    async def _conditions(self, guild_id: int) -> Conditions:
        if not (found := self._known.get(guild_id)):
            # On the writing connection, so that it arrives before any later change does.
            found = self._known[guild_id] = await self._database.run(_conditions, guild_id)
            if len(self._known) > MAX_SERVERS:
                del self._known[next(iter(self._known))]
        return found

    async def check(self, reply: Reply, needed: Clearance) -> None:
        """Refuse the sender if they lack the clearance, are banned, or lack the role that players need."""
        if needed is Clearance.ANYONE or (needed is Clearance.PLAYER and reply.place.is_personal):
            return
        if reply.place.is_personal or (needed is Clearance.ADMIN and not is_admin(reply)):
            raise AdminsOnly
        if needed is not Clearance.PLAYER and is_admin(reply):
            return
        here = await self._conditions(reply.guild_id)
        if (ban := here.bans.get(reply.player.id)) and ban.holds_at(self._clock.now()):
            raise BannedUntil(ban.reason, ban.until) if ban.until else Banned(ban.reason)
        if is_admin(reply) or has_role(reply, here.moderator_role):
            return
        if needed is Clearance.MODERATOR:
            raise ModeratorsOnly
        if here.player_role and reply.has_bot and not has_role(reply, here.player_role):
            raise PlayersRoleIsGone() if here.player_role in here.deleted else NeedsRole(here.player_role)
