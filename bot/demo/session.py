"""What happens in the channel when nobody touches the page: the table opens, time passes, and the friends play."""

import asyncio
import logging
from typing import NoReturn

from bot.demo.channel import Channel
from bot.demo.friends import Friend

log = logging.getLogger(__name__)

TICK_SECONDS = 0.1


class Session:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._friends = [Friend(channel, member) for member in channel.friends]

    async def open_table(self) -> None:
        channel = self._channel
        async with channel.turn():
            if channel.friends:
                company = "we'll" if len(channel.friends) > 1 else "I'll"
                await channel.friends[0].send(
                    channel.handle,
                    f"Blackjack? Place a bet and {company} sit down with you. Or type /solo to play alone.",
                )
            await next(iter(channel.players.values())).slash(channel.handle, "blackjack")

    async def tick(self) -> None:
        async with self._channel.turn():
            for friend in self._friends:
                try:
                    await friend.act()
                except Exception:
                    log.exception("a scripted friend failed at a move")

    async def run(self) -> NoReturn:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self.tick()
