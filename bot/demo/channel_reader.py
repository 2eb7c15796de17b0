"""Reads the channel once for all the scripted players, and again only the messages that have changed."""

from typing import Any

from simcord import MemberActor
from simcord.backend.models import Message

from bot.demo.channel import Channel
from bot.demo.reading import Table, read


class ChannelReader:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._scripted = [each.id for each in (*channel.friends, *channel.guests)]
        self._revision: int | None = None
        self._readings: dict[int, tuple[list[dict[str, Any]], Table]] = {}  # by message
        self._tables: list[tuple[Message, Table]] = []

    def catch_up(self) -> bool:
        """True if anything has changed. A scripted player's private message with nothing to press is dismissed."""
        if self._revision == self._channel.revision:
            return False
        earlier, self._readings, self._tables = self._readings, {}, []
        for message in self._channel.all_messages():
            components, table = earlier.get(message.id, (None, None))
            if not table or components != message.components:
                table = read(message.components)
            self._readings[message.id] = message.components, table
            if table.buttons:
                self._tables.append((message, table))
            elif message.is_ephemeral and any(map(message.visible_to, self._scripted)):
                self._channel.dismiss(message)
        self._revision = self._channel.revision
        return True

    def tables_for(self, member: MemberActor) -> list[tuple[Message, Table]]:
        return [(message, table) for message, table in self._tables if message.visible_to(member.id)]
