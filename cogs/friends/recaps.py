"""Posts the recap of each evening that has ended, and shows its hand to whoever asks.

A post cannot be repeated safely, as a follow-up has no nonce and a channel's lasts only minutes. An edit can. So one
line is posted and stored first, and the recap is an edit of it, which is tried until Discord has it.
"""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord.ext.commands import Cog

from bot.features.friends.messages.recap import mark_of, opening_message, recap_message, recap_picture, watched_message
from bot.features.friends.rules import recaps
from bot.features.friends.rules.recaps import Recap
from bot.features.friends.store import evenings
from bot.features.friends.store.evenings import Evening
from bot.features.shop.picture.outfits import art_of
from bot.features.shop.store import purchases
from bot.runtime.executor import BoundedExecutor, TooBusy
from bot.store.casinos.house import House, house_at
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.ui.parts import Message
from bot.ui.rates import Rate
from bot.ui.requests.refusals import PicturesOff
from bot.ui.requests.reply import NETWORK_FAULTS, Reply, describe
from bot.ui.requests.router import handles
from bot.ui.requests.tokens import Token
from bot.ui.table import replays
from bot.ui.table.frame import table_words
from bot.ui.words import Words
from bot.ui.writing.faults import is_refused_for_good
from cogs.background.chores import Chore, Chores, attempt
from cogs.friends.own_posts import NONCE_SECONDS, find_own_post
from cogs.services import Services

log = logging.getLogger(__name__)

STALE_SECONDS = DAY  # after which no line is posted, and one that is there has its last try
RECAPS_A_SECOND, RECAPS_AT_ONCE = 2, 8  # in the whole bot, whose tables need most of its requests
WATCH_GAP_SECONDS = 30  # for each person
MAX_REPLAYS_WAITING = 7  # a full table


class Recaps(Chores):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._delivering: dict[int, asyncio.Task[None]] = {}  # by evening
        self._pace, self._watching = Rate(RECAPS_A_SECOND, RECAPS_AT_ONCE), Rate(1 / WATCH_GAP_SECONDS, 1)
        self._replays = BoundedExecutor("hands of the night", MAX_REPLAYS_WAITING)

    def chores(self) -> Iterable[Chore]:
        return [self._deliver_all]

    def chores_at_start(self) -> Iterable[Chore]:
        return [self._deliver_all]

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self._replays.stop()
        for task in self._delivering.values():
            task.cancel()

    @Cog.listener()
    async def on_table_vacated(self) -> None:
        await attempt(self._deliver_all)

    async def _deliver_all(self) -> None:
        """Give each recap that is due a task of its own, so that a request that hangs holds up no other."""
        due = await self.run(evenings.awaiting_recap)
        self._delivering = {each: task for each, task in self._delivering.items() if not task.done()}
        for evening_id in (each for each in due if each not in self._delivering):
            self._delivering[evening_id] = asyncio.create_task(attempt(partial(self._deliver, evening_id)))

    async def _deliver(self, evening_id: int) -> None:
        """Post a recap and forget its evening, unless the trouble is of a kind that passes."""
        clock, pause = self.services.clock, self.services.pause
        if (delay := self._pace.reserve(0, clock.now()) - clock.now()) > 0:
            await clock.sleep(delay)
        await pause.wait()
        if not (evening := await self.run(evenings.find, evening_id)):
            return
        try:
            await self._post(evening)
        except NETWORK_FAULTS as fault:
            log.warning("%s a recap failed: %s", evening.place, describe(fault))
            pause.note(fault)
            if not is_refused_for_good(fault) and self._age(evening) < STALE_SECONDS:
                return
        await self.run(evenings.delete, evening_id)

    async def _post(self, evening: Evening) -> None:
        """Add the evening up before its line is posted, so that the line does not stand alone for long."""
        for user_id in await self.run(evenings.to_be_graded, evening):
            if not await self.services.grader.catch_up(Account(evening.guild_id, user_id)):
                raise TooBusy
        recap = await self.read_casino(evening.guild_id, recaps.recap_of, evening)
        house = await self.run(house_at, evening.place)
        _ = table_words(house.language, evening.locale)
        if not evening.message_id:
            evening = await self._find_opening(evening)
        if not evening.message_id and recap and self._age(evening) < STALE_SECONDS:
            evening = await self._post_opening(_, evening)
        if evening.message_id:
            await (self._fill_in(_, evening, recap, house) if recap else self._write(evening, None))

    def _age(self, evening: Evening) -> float:
        return self.services.clock.now() - (evening.ended_at or 0)

    def _channel(self, evening: Evening) -> discord.PartialMessageable:
        return self.services.client.get_partial_messageable(evening.channel_id, guild_id=evening.guild_id)

    def _token(self, evening: Evening) -> Token | None:
        token = Token.from_stored(evening.token).for_follow_ups() if evening.token else None
        return token if token and self.services.clock.now() < token.dies_at else None

    async def _find_opening(self, evening: Evening) -> Evening:
        """Store a line that was posted and never stored, once it is too late for its nonce to bring it back."""
        if evening.has_bot and self._age(evening) > NONCE_SECONDS:
            with suppress(discord.Forbidden, discord.NotFound):
                client, channel = self.services.client, self._channel(evening)
                if found := await find_own_post(client, channel, mark_of(evening.id), evening.ended_at):
                    return await self.run(evenings.set_message, evening, found.id, None)
        return evening

    async def _post_opening(self, _: Words, evening: Evening) -> Evening:
        """Post the line that is to become the recap, as the bot or else through the table's token, and store it."""
        line, token = opening_message(_, evening.id), self._token(evening)
        if evening.has_bot:
            try:
                sent = await self._channel(evening).send(view=line.view, nonce=f"evening {evening.id}")
                return await self.run(evenings.set_message, evening, sent.id, None)
            except discord.HTTPException as fault:
                if not (token and is_refused_for_good(fault)):
                    raise
        if not token:
            return evening
        sent = await token.follow_up(self.services.client, line)
        return await self.run(evenings.set_message, evening, sent.id, evening.token)

    async def _fill_in(self, _: Words, evening: Evening, recap: Recap, house: House) -> None:
        """Edit the line into the recap. If Discord refuses that, it goes without the picture, and then the names."""
        draw = partial(recap_picture, _, recap, house)
        for chart in [await self.services.drawing.run(draw), None] if self.services.pictures else [None]:
            try:
                await self._write(evening, recap_message(_, evening.id, recap, chart))
                return
            except discord.HTTPException as fault:
                if isinstance(fault, discord.NotFound) or not is_refused_for_good(fault):
                    raise
        await self._write(evening, recap_message(replace(_, writes_names=False), evening.id, recap, None))

    async def _write(self, evening: Evening, recap: Message | None) -> None:
        """Put the recap in place of the line, or delete the line if there is no recap after all."""
        client, message_id = self.services.client, evening.message_id or 0
        if token := self._token(evening):
            await (token.edit(client, message_id, recap) if recap else token.delete(client, message_id))
        elif evening.has_bot:
            line, nobody = self._channel(evening).get_partial_message(message_id), discord.AllowedMentions.none()
            await (
                line.edit(view=recap.view, attachments=recap.attachments(), allowed_mentions=nobody)
                if recap
                else line.delete()
            )

    @handles("watch")
    async def watch(self, reply: Reply, user_id: str, round_id: str, occasion: str = "") -> None:
        if not self.can_draw(reply):
            raise PicturesOff
        play, players = await self.run(recaps.round_to_watch, reply.guild_id, int(user_id), int(round_id))
        with self._watching.spending(reply.player.id, self.services.clock.now()):
            await reply.acknowledge(thinking=True)
            _, house = await self.words(reply), await self.house_in_force(reply)
            outfits = await self.run(purchases.outfits, reply.guild_id, [player.id for player in players])
            animation = await self._replays.run(lambda: replays.draw(_, play.record, players, house, art_of, outfits))
            await reply.send(watched_message(_, animation, play, players, occasion))
