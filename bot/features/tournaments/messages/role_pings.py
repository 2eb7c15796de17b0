"""Pings the role that the admins chose, once, shortly before a scheduled tournament."""

import asyncio

import discord

from bot.features.tournaments.rules import role_pings
from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import Tournament
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import house_at
from bot.store.play import table_rows
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.requests.reply import best_effort
from bot.ui.table.frame import table_words
from bot.ui.words import timed
from bot.ui.writing.context import WriterContext
from bot.ui.writing.faults import is_refused_for_good

SECONDS_AHEAD = 15 * 60
GAP_SECONDS = 10  # before each try, so that the sign-up is posted first


def can_ping(role: discord.Role, rights: discord.Permissions) -> bool:
    """Say whether a mention of the role notifies its members, from a bot that has these rights."""
    return role.mentionable or rights.mention_everyone


class RolePings:
    def __init__(self, context: WriterContext) -> None:
        self._context = context
        self._timers: dict[int, asyncio.Task[None]] = {}  # by table

    def show(self, view: TableView) -> None:
        shown = view.details_as(Overview) if view.stage is Stage.SIGN_UP else None
        if shown and (starts_at := shown.event.plan.starts_at):
            if view.id not in self._timers:
                self._timers[view.id] = self._context.spawn(self._ping_when_due(view, shown.event, starts_at))
        elif timer := self._timers.pop(view.id, None):
            timer.cancel()

    async def _ping_when_due(self, view: TableView, event: Tournament, starts_at: float) -> None:
        clock = self._context.clock
        await clock.sleep(max(GAP_SECONDS, starts_at - SECONDS_AHEAD - clock.now()))
        self._context.spawn(self._keep_trying(view, event, starts_at))  # apart, as a request must not be cancelled

    async def _keep_trying(self, view: TableView, event: Tournament, starts_at: float) -> None:
        context = self._context
        while context.clock.now() < starts_at:
            if guild := context.client.get_guild(event.guild_id):  # which is unknown for a moment after a start
                await context.wait_for_bot_request()
                role = await self._role_to_ping(guild, view)
                if not role or not await context.database.run(role_pings.claim, event.id):
                    return
                if await self._send(view, role, starts_at):
                    await context.database.run(tournaments.change, event, is_role_ping_over=True)
                    return
            await context.clock.sleep(GAP_SECONDS)

    async def _role_to_ping(self, guild: discord.Guild, view: TableView) -> discord.Role | None:
        role = guild.get_role((await self._context.database.run(economy_of, guild.id)).tournament_role or 0)
        channel = guild.get_channel(view.place.parent_id or view.place.channel_id)
        return role if role and channel and can_ping(role, channel.permissions_for(guild.me)) else None

    async def _send(self, view: TableView, role: discord.Role, starts_at: float) -> bool:
        """Post the ping, and return False if that is worth trying again."""
        house = await self._context.database.run(house_at, view.place)  # as the view may be two weeks old
        _, channel = table_words(house.language, view.locale), self._context.channel(view.place)
        row = await self._context.database.run(table_rows.load, view.id)
        said = timed(
            _("{role}, a tournament starts soon, and there is still time to join.", role=role.mention), starts_at
        )
        link = [channel.get_partial_message(row.posted.message_id).jump_url] if row and row.posted.message_id else []
        only_it = discord.AllowedMentions(roles=[role], users=False, everyone=False)
        with best_effort(f"{view.place} pinging a role for a tournament"):
            try:
                await channel.send(
                    "\n".join([_.with_bidi_marks(said), *link]), allowed_mentions=only_it, nonce=f"role {view.id}"
                )
            except discord.HTTPException as fault:
                self._context.pause.note(fault)
                if not is_refused_for_good(fault):
                    raise
            return True
        return False
