"""A table's message: which one it is, the token that can edit it, and the requests that write it."""

import math
from contextlib import suppress

import discord

from bot.store.play.table_rows import Posted
from bot.store.refusals import StorageFailed
from bot.tables.state import Outlet
from bot.tables.view import TableView
from bot.ui.parts import Message
from bot.ui.requests.reply import Reply
from bot.ui.requests.tokens import Sent, Token
from bot.ui.writing.chat import Chat
from bot.ui.writing.context import WriterContext
from bot.ui.writing.faults import Operation, Request, Via
from bot.ui.writing.states import Reach

STORE_TOKEN_EVERY_SECONDS = 60  # after a restart any live one will do, so not every click need be written down


class TableMessage:
    def __init__(self, context: WriterContext, view: TableView, posted: Posted) -> None:
        self._context, self._table_id, self._place = context, view.id, view.place
        self._audience, self._has_bot = view.audience, view.outlet is Outlet.CHANNEL
        self._is_taken_down = False
        self._id = posted.message_id
        self._token = Token.from_stored(posted.token) if posted.token else None
        self._stored_token_issued_at = self._token.issued_at if self._token else -math.inf
        self.chat = Chat()

    @property
    def id(self) -> int | None:
        return self._id

    @property
    def reach(self) -> Reach:
        return Reach.POST if self._has_bot else Reach.NOTHING

    def token(self, now: float) -> Token | None:
        return self._token if self._token and now < self._token.dies_at else None

    def age(self, now: float) -> float:
        return now - discord.utils.snowflake_time(self._id).timestamp() if self._id else 0

    def note_deleted(self, message_id: int | None) -> None:
        """Note that a message has been deleted. If it was the table's, its token can still post a follow-up."""
        if message_id:
            self.chat.note_deleted(message_id)
        if message_id == self._id:
            self._id = None

    def adopt(self, reply: Reply) -> Sent | None:
        """Edit through a click's token from now on, if it can. Return the message with the token that this frees."""
        if not (self._id and reply.message_id == self._id and reply.can_edit_its_message) or self._token is reply.token:
            return None
        freed, self._token = self.token(reply.token.issued_at), reply.token
        if reply.token.issued_at > self._stored_token_issued_at + STORE_TOKEN_EVERY_SECONDS:
            self.store()
        return Sent(self._id, freed) if freed else None

    def drop(self, token: Token | None) -> None:
        if token is self._token:
            self._token = None

    async def write(
        self, request: Request, view: TableView, frame: Message, reply: Reply | None, token: Token | None
    ) -> discord.Message | None:
        """Send a frame, and return the message as Discord now has it, if that is told."""
        context, written = self._context, None
        match request, reply, token:
            case (Operation.EDIT, Via.ANSWER), Reply(), _:
                answered = await reply.interaction.response.edit_message(
                    view=frame.view, attachments=frame.attachments()
                )
                if answered and isinstance(answered.resource, discord.Message):
                    return answered.resource
            case (Operation.EDIT, Via.TOKEN), _, Token() if self._id:
                written = await token.edit(context.client, self._id, frame)
            case (Operation.EDIT, Via.BOT), _, _ if self._id:
                shown = context.channel(self._place).get_partial_message(self._id)
                nobody = discord.AllowedMentions.none()  # discord.py leaves the client's setting out of such an edit
                written = await shown.edit(view=frame.view, attachments=frame.attachments(), allowed_mentions=nobody)
            case (Operation.POST, Via.ANSWER), Reply(), _:
                sent = await reply.post(frame, public=view.outlet is not Outlet.PRIVATE)
                if reply.was_forced_private and view.seating.traits.stays_in_channel:  # friends would not see it
                    await sent.token.delete(context.client, sent.id)
                else:
                    self._moved(*sent)
            case (Operation.POST, Via.TOKEN), _, Token():
                written = await token.follow_up(context.client, frame)
                self._moved(written.id, token.for_follow_ups())
            case (Operation.POST, Via.BOT), _, _:
                written = await context.channel(self._place).send(view=frame.view, files=frame.files())
                self._moved(written.id, None)
        return written

    def take_down(self) -> None:
        """Delete the message for good. A post that is still on its way is deleted when it lands."""
        self._is_taken_down = True
        if self._id:
            self._context.spawn(self._delete(self._id, self.token(self._context.clock.now())))
        self._id = None

    def _moved(self, message_id: int, token: Token | None) -> None:
        if self._id:
            self._context.spawn(self._delete(self._id, self.token(self._context.clock.now())))
        self._id, self._token = message_id, token
        if self._is_taken_down:
            self.take_down()
        else:
            self.chat.start_counting(is_told=self._has_bot)
            self.store()

    def store(self) -> None:
        context = self._context

        async def store(message_id: int | None, token: str | None) -> None:
            with suppress(StorageFailed):
                await context.database.run(
                    context.steps.note_message, self._table_id, self._audience, message_id, token
                )

        self._stored_token_issued_at = self._token.issued_at if self._token else -math.inf
        self._context.spawn(store(self._id, self._token.stored() if self._token else None))

    async def _delete(self, message_id: int, token: Token | None) -> None:
        if not (token and await self._context.delete_by_token(Sent(message_id, token))) and self._has_bot:
            await self._context.delete(self._place, message_id)
