"""Where a table's message stands in its channel, and the requests that write it."""

from collections import deque
from typing import Any

import discord

from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.parts import Message

BURIED_UNDER = 8  # messages
TOKEN_SECONDS = 14 * 60  # Discord's last fifteen minutes
# Discord limits edits of a message over an hour old. A very long round need not wait for its end.
OLD_BETWEEN_ROUNDS, OLD_IN_A_ROUND = 45 * 60, 55 * 60


class Post:
    def __init__(self, channel: discord.PartialMessageable, message_id: int | None) -> None:
        self.channel = channel
        self.id = message_id
        self.may_move = True  # until Discord refuses a new post
        self._watched = message_id is None  # after a restart, nobody counted what came under it
        self._chat: deque[int] = deque(maxlen=2 * BURIED_UNDER)
        self._token: tuple[discord.Interaction[Any], float] | None = None

    def note_chat(self, message_id: int) -> None:
        self._chat.append(message_id)

    def note_deleted(self, message_id: int) -> None:
        if message_id in self._chat:
            self._chat.remove(message_id)
        if message_id == self.id:
            self.id = self._token = None

    def _under(self) -> int:
        return sum(each > (self.id or 0) for each in self._chat)

    @property
    def is_at_bottom(self) -> bool:
        return self.id is not None and self._watched and not self._under()

    @property
    def is_far_up(self) -> bool:
        """Too far for someone who has just bet to see it."""
        return self.id is None or not self._watched or self._under() >= BURIED_UNDER // 2

    def should_move(self, view: TableView, now: float) -> bool:
        if self.id is None or not self.may_move or view.stage not in (Stage.BETTING, Stage.PLAYING):
            return False
        age = now - discord.utils.snowflake_time(self.id).timestamp()
        too_old = OLD_BETWEEN_ROUNDS if view.stage is Stage.BETTING else OLD_IN_A_ROUND
        return age > too_old or self._under() >= BURIED_UNDER

    def moved(self, message_id: int) -> int | None:
        """Returns the old message, which should go."""
        old, self.id, self._token, self._watched, self.may_move = self.id, message_id, None, True, True
        return old

    def adopt(self, interaction: discord.Interaction[Any], now: float) -> None:
        """Edit through this interaction from now on: its token is outside the bot's rate limit."""
        interaction.message = None  # a parsed copy of the whole table, which editing does not need
        self._token = interaction, now + TOKEN_SECONDS

    def token(self, now: float) -> discord.Interaction[Any] | None:
        return self._token[0] if self._token and now < self._token[1] else None

    def drop(self, token: discord.Interaction[Any] | None) -> None:
        if self._token and self._token[0] is token:
            self._token = None

    async def edit(self, message_id: int, token: discord.Interaction[Any] | None, frame: Message) -> None:
        if token:
            await token.edit_original_response(view=frame.view, attachments=frame.files())
        else:
            await self.channel.get_partial_message(message_id).edit(view=frame.view, attachments=frame.files())

    async def create(self, answering: discord.Interaction[Any] | None, frame: Message) -> int:
        if answering is None:
            return (await self.channel.send(view=frame.view, files=frame.files())).id
        answered = await answering.response.send_message(view=frame.view, files=frame.files())
        return answered.message_id or (await answering.original_response()).id
