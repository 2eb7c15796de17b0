"""Closes each server's week when it turns, and posts it once."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from functools import partial

import discord

from bot.features.friends.messages import the_week as messages
from bot.features.friends.rules import the_week
from bot.features.friends.rules.the_week import Summary
from bot.features.friends.store import champions, weekly_posts
from bot.features.friends.store.weekly_posts import WeeklyPost
from bot.picture.podium import draw_podium
from bot.place import Place
from bot.store.casinos.admin_log import AdminAction
from bot.store.casinos.house import house_at
from bot.store.transactions import Txn
from bot.ui.names import card_tiles
from bot.ui.parts import Message
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from cogs.background.announcements import Delivery, announce
from cogs.background.chores import Chore, Chores, attempt
from cogs.friends.champions_role import ChampionsRole
from cogs.friends.own_posts import NONCE_SECONDS, find_own_post, shortly_before
from cogs.services import Services

log = logging.getLogger(__name__)

MAX_LOOKS_FOR_THE_ABSENT = 5


class EarlierPost(Enum):
    NONE = auto()
    FOUND = auto()
    UNKNOWN = auto()


def _servers_with_work(tx: Txn) -> dict[int, int | None]:
    """Return each server that has something to do, with the week that is to be closed there, if any."""
    waiting = (post.guild_id for post in weekly_posts.in_use(tx) if post.is_waiting)
    unsettled = (champion.guild_id for champion in champions.unsettled(tx))
    return dict.fromkeys((*waiting, *unsettled)) | dict(the_week.to_close(tx))


class TheWeek(Chores):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._role = ChampionsRole(services)

    def chores_on_a_sure_date(self) -> Iterable[Chore]:
        return [self._tend_all, self._sweep]

    async def _sweep(self) -> None:
        while await self.services.database.run_slice(the_week.sweep_some):
            pass

    async def _tend_all(self) -> None:
        for guild_id, ended in (await self.services.database.read(_servers_with_work)).items():
            if (guild := self.services.client.get_guild(guild_id)) and not guild.unavailable:
                await attempt(partial(self._tend, guild, ended))

    async def _tend(self, guild: discord.Guild, ended: int | None) -> None:
        if ended:
            if not await self.services.grader.catch_up(guild.id):  # on a busy host the side process falls behind
                return
            await self.run(the_week.close, guild.id, ended, await self._summary(guild.id, ended))
        await self._role.settle(guild)
        if (post := await self.run(the_week.settings_of, guild.id)).is_waiting:
            await self._post(guild, post)

    async def _summary(self, guild_id: int, week: int) -> Summary | None:
        """Sum the week up, without those who turn out to have left the server."""
        people = self.services.people
        for _look in range(MAX_LOOKS_FOR_THE_ABSENT):
            summary = await self.read_casino(guild_id, the_week.summarise, guild_id, week)
            if not (summary and (absent := await people.absent_among_few(guild_id, summary.people))):
                return summary
            await people.mark_absent(guild_id, absent)
        return await self.read_casino(guild_id, the_week.summarise, guild_id, week)

    async def _post(self, guild: discord.Guild, post: WeeklyPost) -> None:
        channel = guild.get_channel(post.channel_id or 0)
        if not (isinstance(channel, discord.TextChannel) and self.can_post_in(guild.id, channel.id)):
            await self.run(the_week.tell_admins, guild.id, AdminAction.WEEK_NOT_POSTED)
            return
        match await self._deliver(channel, post):
            case Delivery.POSTED:
                await self.run(the_week.note_posted, guild.id)
            case Delivery.REFUSED:
                await self.run(the_week.give_up, guild.id)
            case Delivery.WORTH_ANOTHER_TRY:
                pass

    async def _deliver(self, channel: discord.TextChannel, post: WeeklyPost) -> Delivery:
        if self.services.pause.is_on:
            return Delivery.WORTH_ANOTHER_TRY
        try:
            earlier = await self._earlier_post(channel, post)
        except NETWORK_FAULTS as fault:
            log.warning("server=%d looking for the week's post failed: %s", post.guild_id, describe(fault))
            self.services.pause.note(fault)
            return Delivery.WORTH_ANOTHER_TRY
        if earlier is EarlierPost.UNKNOWN:
            return Delivery.REFUSED
        if earlier is EarlierPost.FOUND or not (summary := await self._summary(post.guild_id, post.week)):
            return Delivery.POSTED
        place = Place(post.guild_id, channel.id)
        if not await self.run(the_week.note_try, post):
            return Delivery.WORTH_ANOTHER_TRY
        build = partial(self._message, place, post, summary)
        return await announce(self.services, place, build, f"{post.guild_id:x} w{post.week}")

    async def _earlier_post(self, channel: discord.TextChannel, post: WeeklyPost) -> EarlierPost:
        """Find out whether the week is in the channel already.

        The channel's history says so. Where it cannot be read, a send is still safe while Discord would drop a repeat
        by its nonce, or if nothing at all has been posted since the first try.
        """
        if channel.permissions_for(channel.guild.me).read_message_history:
            with suppress(discord.Forbidden, discord.NotFound):
                found = await find_own_post(self.services.client, channel, messages.mark_of(post.week), post.tried_at)
                return EarlierPost.FOUND if found else EarlierPost.NONE
        if not post.tried_at or self.services.clock.now() < post.tried_at + NONCE_SECONDS:
            return EarlierPost.NONE
        is_silent = discord.utils.snowflake_time(channel.last_message_id or 0) < shortly_before(post.tried_at)
        return EarlierPost.NONE if is_silent else EarlierPost.UNKNOWN

    async def _message(self, place: Place, post: WeeklyPost, summary: Summary, can_draw: bool) -> Message:
        _, people = await self.words_in(place), await self.names(place.guild_id, summary.people)
        write = self.services.emojis.writer((await self.run(house_at, place)).four_colour) or card_tiles
        scene = messages.podium_scene(_, summary, people)
        drawn = await self.services.drawing.run(lambda: draw_podium(scene)) if scene and can_draw else None
        return messages.week_message(_, post, summary, people, write, drawn, can_draw)
