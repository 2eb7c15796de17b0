"""What happens in the channel when nobody touches the page: the table opens, time passes, and the friends play."""

import asyncio
import logging
from typing import NoReturn

from bot.demo.channel import Channel
from bot.demo.channel_reader import ChannelReader
from bot.demo.characters import cast
from bot.demo.friends import Friend

log = logging.getLogger(__name__)

TICK_SECONDS = 0.1


class Session:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._friends = [Friend(channel, member, character) for member, character in cast(channel)]
        self._reader = ChannelReader(channel)

    async def open_table(self) -> None:
        channel = self._channel
        async with channel.turn():
            if channel.friends:
                company = "we'll" if len(channel.friends) > 1 else "I'll"
                await channel.friends[0].send(
                    channel.handle,
                    f"Blackjack? Place a bet and {company} sit down with you. Or type /solo to play alone.",
                )
            if channel.guests:
                await channel.guests[0].send(
                    channel.handle, "The rest of us are here for /crowd, or for /tournament players:20 rounds:5"
                )
            await next(iter(channel.players.values())).slash(channel.handle, "blackjack")

    async def tick(self) -> None:
        """Each friend takes a turn of their own, so that a page's click never waits for a whole crowd."""
        async with self._channel.turn():
            if self._reader.catch_up():
                for friend in self._friends:
                    friend.look(self._reader.tables_for(friend.member))
        for friend in [each for each in self._friends if each.is_due]:
            async with self._channel.turn():
                try:
                    await friend.act()
                except Exception:
                    log.exception("a scripted friend failed at a move")

    async def run(self) -> NoReturn:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self.tick()
