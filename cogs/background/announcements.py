"""What the bot posts by itself: the log, in its channel, and a finished season's podium.

Each is stored as still to post until Discord has it. A nonce keeps one that is sent again from showing twice.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from enum import Enum, auto
from functools import partial
from http import HTTPStatus

import discord
from discord.ext.commands import Cog

from bot.features.staff.messages import admin_log as log_panels
from bot.features.standings.store import seasons
from bot.place import Place
from bot.store.casinos import admin_log
from bot.store.casinos.economy import economy_of
from bot.ui.parts import Message
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from cogs.background.chores import Chore, Chores, attempt
from cogs.services import Services
from cogs.standings import podium_of

log = logging.getLogger(__name__)

GAP_SECONDS = 1.1  # a channel takes about five messages in five seconds
FINAL_REFUSALS = HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class Delivery(Enum):
    POSTED = auto()
    REFUSED = auto()
    WORTH_ANOTHER_TRY = auto()


async def _post(services: Services, place: Place, message: Message, nonce: str) -> Delivery:
    if services.pause.is_on:
        return Delivery.WORTH_ANOTHER_TRY
    channel = services.client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)
    try:
        await channel.send(view=message.view, files=message.files(), nonce=nonce)
    except NETWORK_FAULTS as fault:
        log.warning("%s an announcement failed: %s", place, describe(fault))
        services.pause.note(fault)
        is_refused = isinstance(fault, discord.HTTPException) and fault.status in FINAL_REFUSALS
        return Delivery.REFUSED if is_refused else Delivery.WORTH_ANOTHER_TRY
    return Delivery.POSTED


async def announce(
    services: Services, place: Place, build: Callable[[bool], Awaitable[Message]], nonce: str
) -> Delivery:
    """Post a message with its picture, or else without. `build` is told whether it may draw one."""
    channel = services.client.get_channel(place.channel_id)
    can_attach = not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or (
        channel.permissions_for(channel.guild.me).attach_files
    )
    message = await build(services.pictures and can_attach)
    delivery = await _post(services, place, message, nonce)
    if delivery is Delivery.REFUSED and message.picture:  # a limit on uploads, a missing right or a filter
        return await _post(services, place, await build(False), nonce)
    return delivery


class Announcements(Chores):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._one_at_a_time = asyncio.Lock()

    def chores(self) -> Iterable[Chore]:
        return [self._post_everything]

    @Cog.listener()
    async def on_staff_acted(self) -> None:
        await attempt(self._post_everything)

    async def _post_everything(self) -> None:
        async with self._one_at_a_time:
            for place, season in await self.run(seasons.to_announce):
                await self._post_podium(place, season)
            for guild_id in await self.run(admin_log.servers_to_post):
                await self._post_log(guild_id)

    async def _post_podium(self, place: Place, season: int) -> None:
        build = partial(podium_of, self, await self.words_in(place), place.guild_id, season)
        if (
            await announce(self.services, place, build, f"{place.guild_id:x} {season}")
            is not Delivery.WORTH_ANOTHER_TRY
        ):
            await self.run(seasons.set_announcement, place.guild_id, None)

    async def _post_log(self, guild_id: int) -> None:
        while lines := await self.run(admin_log.to_post, guild_id, log_panels.LINES_A_PAGE):
            if channel_id := (await self.run(economy_of, guild_id)).log_channel:
                place, people = Place(guild_id, channel_id), await self.names(guild_id, log_panels.people_in(lines))
                message = log_panels.channel_message(await self.words_in(place), lines, people)
                nonce = f"log {lines[0].id} {lines[-1].id}"
                if await _post(self.services, place, message, nonce) is Delivery.WORTH_ANOTHER_TRY:
                    return
            await self.run(admin_log.note_posted, guild_id, lines[-1].id)
            if len(lines) == log_panels.LINES_A_PAGE:
                await self.services.clock.sleep(GAP_SECONDS)
