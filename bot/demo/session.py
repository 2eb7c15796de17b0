"""What happens in the channel when nobody touches the page: the table opens, time passes, and the friends play."""

import asyncio
import logging
from dataclasses import replace
from typing import Any, NoReturn

from simcord import MemberActor
from simcord.backend.models import Message

from bot.demo import inside
from bot.demo.channel import Channel
from bot.demo.characters import characters
from bot.demo.friends import Friend
from bot.demo.reading import Table, read

log = logging.getLogger(__name__)

TICK_SECONDS = 0.1


class Session:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._friends = [Friend(channel, member, character) for member, character in characters(channel)]
        self._reader = ChannelReader(channel)

    async def open_table(self) -> None:
        channel = self._channel
        async with channel.turn():
            if channel.guests:
                await channel.guests[0].send(
                    channel.handle, "We guests are here for /crowd, or for /tournament players:20 rounds:5"
                )
            if channel.friends:
                who = "we'll" if len(channel.friends) > 1 else "I'll"
                await channel.friends[0].send(
                    channel.handle,
                    f"Blackjack? Place a bet and {who} sit down with you. Leave after three rounds "
                    "to see who won the night. Or type /solo to play alone, or click my name for a duel.",
                )
            await channel.admin.slash(channel.handle, "blackjack")

    async def tick(self) -> None:
        """Let the friends who are due act.

        Each takes a turn of their own, so that a page's click never waits for a whole crowd.
        """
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


class ChannelReader:
    """Reads the channel once for all the scripted players, and again only the messages that have changed."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._scripted = [each.id for each in (*channel.friends, *channel.guests)]
        self._revision: int | None = None
        self._readings: dict[int, tuple[list[dict[str, Any]], Table]] = {}  # by message
        self._tables: list[tuple[Message, Table]] = []

    def catch_up(self) -> bool:
        """Read what has changed, and tell whether anything has.

        A scripted player's private message with nothing to press is dismissed.
        """
        if self._revision == self._channel.revision:
            return False
        earlier, self._readings, self._tables = self._readings, {}, []
        seated = inside.seated(self._channel)
        for message in self._channel.all_messages():
            components, table = earlier.get(message.id, (None, None))
            if not table or components != message.components:
                table = read(message.components)
            self._readings[message.id] = message.components, table
            if table.buttons:
                sitting = next((seated[each.custom_id] for each in table.buttons if each.custom_id in seated), None)
                self._tables.append((message, replace(table, seated=sitting)))
            elif message.is_ephemeral and any(map(message.visible_to, self._scripted)):
                self._channel.dismiss(message)
        self._revision = self._channel.revision
        return True

    def tables_for(self, member: MemberActor) -> list[tuple[Message, Table]]:
        return [(message, table) for message, table in self._tables if message.visible_to(member.id)]
