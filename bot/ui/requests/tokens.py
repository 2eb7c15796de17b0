"""An interaction's token, which for a quarter of an hour can write the messages that belong to it."""

from dataclasses import dataclass, field
from typing import NamedTuple

import discord
from msgspec import json

from bot.ui.parts import Message, Picture, upload
from bot.ui.undocumented import ORIGINAL_MESSAGE_ID

LIFE_SECONDS = 15 * 60 - 30  # less a margin for a request on its way


@dataclass(frozen=True)
class Token:
    value: str = field(repr=False)
    issued_at: float
    # True while the message to write is this interaction's own answer. Any other is named by its id.
    is_for_original: bool = False

    @classmethod
    def from_stored(cls, stored: str) -> "Token":
        return cls(**json.decode(stored))

    def stored(self) -> str:
        return json.encode(self).decode()

    @property
    def dies_at(self) -> float:
        return self.issued_at + LIFE_SECONDS

    def for_follow_ups(self) -> "Token":
        return Token(self.value, self.issued_at)

    def _webhook(self, client: discord.Client) -> discord.Webhook:
        assert client.application_id
        return discord.Webhook.partial(client.application_id, self.value, client=client)

    def _target(self, message_id: int) -> int:
        return ORIGINAL_MESSAGE_ID if self.is_for_original else message_id

    async def edit(self, client: discord.Client, message_id: int, message: Message) -> discord.Message:
        return await self._webhook(client).edit_message(
            self._target(message_id), view=message.view, attachments=message.attachments()
        )

    async def attach_unseen(self, client: discord.Client, message_id: int, picture: Picture) -> None:
        """Upload a file and change nothing else. No component names it, so it is not shown."""
        file = upload(picture.name, picture.content)
        await self._webhook(client).edit_message(self._target(message_id), attachments=[file])

    async def delete(self, client: discord.Client, message_id: int) -> None:
        await self._webhook(client).delete_message(self._target(message_id))

    async def follow_up(self, client: discord.Client, message: Message) -> discord.Message:
        return await self._webhook(client).send(view=message.view, files=message.files(), wait=True)


class Sent(NamedTuple):
    """A message, with the token that can edit or delete it."""

    id: int
    token: Token
