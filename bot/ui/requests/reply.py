"""The answer to one command or click. It is given exactly once, and within Discord's three seconds.

An upload can take longer than that, so the answer never carries a file. A picture follows it in an edit, and a
download fills in a "thinking" message.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord
from discord import InteractionResponseType, InteractionType, ui

from bot.place import PERSONAL, Place
from bot.refusal import Refusal
from bot.runtime.clock import Clock
from bot.runtime.executor import TooBusy
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.tables.flow import Opening
from bot.tables.state import Click, Outlet
from bot.translatable import N_
from bot.ui.parts import KeptPicture, Message
from bot.ui.requests.tokens import Sent, Token
from bot.ui.requests.uploads import EditQueue, Uploads
from bot.ui.user_text import one_line
from bot.ui.writing.faults import is_bad_request, refuses_uploads

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 2
NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)  # discord.py lets Linux's resets through


def describe(fault: BaseException) -> str:
    """Describe a fault for the log. aiohttp's own messages can hold an address with an interaction's token in it."""
    if isinstance(fault, discord.HTTPException):
        return f"HTTP {fault.status}, code {fault.code}: {one_line(fault.text)[:200]}"
    return type(fault).__name__


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    try:
        yield
    except NETWORK_FAULTS as fault:
        log.warning("%s failed: %s", what, describe(fault))


def player_of(user: discord.User | discord.Member) -> Player:
    return Player(user.id, one_line(user.display_name) or user.name, user.name)


def place_of(interaction: discord.Interaction[Any]) -> Place:
    """Say where a request came from. A server's casino applies if the server has the app, with or without the bot."""
    parent_id = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None
    is_servers = interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id or 0)
    return Place((is_servers and interaction.guild_id) or PERSONAL, interaction.channel_id or 0, parent_id)


class Unheard(Exception):
    """Raised when Discord has shown the request as failed, so that it changes nothing."""


class UploadRefused(Refusal):
    said = N_("Discord refused the file that goes with this. Uploads may be limited on this server.")


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], clock: Clock, uploads: Uploads) -> None:
        self.interaction, self._clock, self._uploads = interaction, clock, uploads
        self.place = place_of(interaction)
        self.guild_id = self.place.guild_id
        self.player = player_of(interaction.user)
        self.account = Account(self.guild_id, self.player.id)
        self.click = Click(self.player, interaction.id)
        self.token = Token(interaction.token, clock.now(), is_for_original=True)
        self.server_locale = (interaction.guild_locale or interaction.locale).value
        self.message_id = interaction.message.id if interaction.message else None
        self.is_on_private_message = bool(interaction.message and interaction.message.flags.ephemeral)
        self.picture_on_show = KeptPicture.on(interaction.message)
        interaction.message = None  # a parsed copy of the whole table, which would wait for the cycle collector
        self._was_private = self._was_forced_private = self._was_public = False
        self._claimed = False
        self._held: asyncio.Event | None = None
        self._deferring: asyncio.Task[bool] | None = None
        self._answering: asyncio.Task[None] | None = None
        self._thinking_in_public: bool | None = None  # set while a "thinking" message waits to be filled in
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._defer)

    @property
    def has_bot(self) -> bool:
        """Whether the bot is a member of the server.

        A server can add the commands alone, and discord.py then makes up a guild, so `interaction.guild` cannot say.
        """
        return self.interaction.client.get_guild(self.guild_id) is not None

    @property
    def opening(self) -> Opening:
        in_view = self.has_bot and self.interaction.app_permissions.view_channel
        return Opening(self.place, Outlet.CHANNEL if in_view else Outlet.TOKENS, self.server_locale)

    @property
    def channels_last_message(self) -> int | None:
        return getattr(self.interaction.channel, "last_message_id", None)

    @property
    def was_private(self) -> bool:
        """Whether it has put a message in the chat that only its sender sees."""
        return self._was_private

    @property
    def was_public(self) -> bool:
        """Whether `send` has put a message in the chat for everyone."""
        return self._was_public

    @property
    def was_forced_private(self) -> bool:
        """Whether Discord hid a public answer, as it does where the sender may not use outside apps."""
        return self._was_forced_private

    @property
    def can_edit_its_message(self) -> bool:
        """Whether the token's `@original` is the clicked message. After any other kind of answer it is that answer."""
        silent = (InteractionResponseType.deferred_message_update, InteractionResponseType.message_update)
        return self.interaction.response.type in silent

    @property
    def custom_id(self) -> str:
        data: Any = self.interaction.data
        return str(data["custom_id"])

    @property
    def chosen(self) -> list[str]:
        """What was picked in a menu."""
        data: Any = self.interaction.data
        return list(data["values"])

    @property
    def fields(self) -> dict[str, str]:
        """What was entered in a form."""
        data: Any = self.interaction.data
        parts = [label["component"] for label in data["components"]]
        return {part["custom_id"]: part.get("value") or "".join(part.get("values", ())) for part in parts}

    def claim(self) -> bool:
        """Take the right to give the first answer, and return whether it was still free."""
        self._timer.cancel()
        self.release()
        was_free, self._claimed = not self._claimed, True
        return was_free

    def hold(self) -> None:
        """Keep the first answer for a table's writer, until it is claimed or released, or time runs short."""
        self._held = None if self._claimed else asyncio.Event()

    def release(self) -> None:
        if self._held:
            self._held.set()
            self._held = None

    async def _wait_while_held(self) -> None:
        if self._held:
            await self._clock.wait(self._held, None)

    def is_answered_by(self, task: asyncio.Task[None]) -> None:
        """Note the task that is giving the first answer, so that anything more that is said waits for it."""
        self._answering = task

    def _defer(self, thinking: bool = False, public: bool = False) -> None:
        async def defer() -> bool:
            with best_effort(f"{self.place} acknowledging"):
                await self.interaction.response.defer(thinking=thinking, ephemeral=thinking and not public)
                return True
            return False

        if self.claim():
            thinking = thinking or self.interaction.type is InteractionType.application_command
            self._thinking_in_public = public if thinking else None
            self._deferring = asyncio.create_task(defer())

    async def acknowledge(self, thinking: bool = False, public: bool = False) -> None:
        """Answer with nothing yet, unless there has been an answer."""
        await self._wait_while_held()
        self._defer(thinking, public)
        if pending := [task for task in (self._deferring, self._answering) if task and not task.done()]:
            await asyncio.wait(pending)

    async def acknowledge_or_abort(self, public: bool = False) -> None:
        """Acknowledge before chips move. Someone who is shown a failed command sends it again."""
        await self.acknowledge(public=public)
        if self._deferring and not self._deferring.result():
            raise Unheard

    async def _follow_up(self, message: Message, public: bool) -> Sent:
        thinking_in_public, self._thinking_in_public = self._thinking_in_public, None
        if thinking_in_public == public:
            try:
                filled = await self.interaction.edit_original_response(view=message.view, attachments=message.files())
            except discord.HTTPException:
                self._thinking_in_public = public
                raise
            return Sent(filled.id, self.token)
        if thinking_in_public is not None:  # who can see it was fixed when it was posted
            await self.interaction.edit_original_response(content="…")  # or the follow-up would be taken for it
            await self.interaction.delete_original_response()
        sent = await self.interaction.followup.send(
            view=message.view, files=message.files(), ephemeral=not public, wait=True
        )
        return Sent(sent.id, self.token.for_follow_ups())

    async def post(self, message: Message, public: bool = True) -> Sent:
        """Post a new message, once the answer has been claimed. Discord's errors are the caller's."""
        if self._deferring:
            await self._deferring
        if self._deferring or self.interaction.response.is_done():
            return await self._follow_up(message, public)
        answered = await self.interaction.response.send_message(view=message.before_upload().view, ephemeral=not public)
        self._was_forced_private = public and answered.is_ephemeral()
        sent = Sent(answered.message_id or (await self.interaction.original_response()).id, self.token)
        if message.picture:
            async with self._uploads.turn_at(sent.id, None) as queue:
                await self._uploads.follow(queue, sent, message)
        return sent

    @contextmanager
    def _replying(self, message: Message) -> Iterator[None]:
        """Log what fails. Say so if Discord refuses a file that was asked for, which a live picture is not."""
        with best_effort(f"{self.place} replying"):
            try:
                yield
            except discord.HTTPException as error:
                if refuses_uploads(error) and (
                    message.has_download or (message.picture and not message.picture.is_live)
                ):
                    raise UploadRefused from None
                raise

    async def send(self, message: Message, public: bool = False, is_fleeting: bool = False) -> Sent | None:
        """Post a new message, and return it unless that failed. A fleeting one does not count as burying a table."""
        await self._wait_while_held()
        if message.has_download or not self.claim():
            await self.acknowledge(thinking=True, public=public)
        with self._replying(message):
            sent = await self.post(message, public)
            self._was_public |= public
            self._was_private |= not (public or is_fleeting)
            return sent
        return None

    async def replace(self, message: Message) -> None:
        """Put this in place of the private message that was clicked."""
        clicked = Sent(self.message_id or 0, self.token)
        with self._replying(message):
            async with self._uploads.turn_at(clicked.id, self.picture_on_show) as queue:
                await self._update_keeping_the_picture(queue, message)
                self.picture_on_show = None
                await self._uploads.follow(queue, clicked, message)

    async def _update_keeping_the_picture(self, queue: EditQueue, message: Message) -> None:
        """Leave the old picture in place if the new one will soon be there, so that the buttons do not jump."""
        if not (is_first := self.claim()):
            await self.acknowledge()
        edit = self.interaction.response.edit_message if is_first else self.interaction.edit_original_response
        old, queue.picture, gauge = queue.picture, None, self._uploads.gauge
        if old and message.picture and gauge.uploads_are_quick:
            try:
                await edit(view=(keeping := message.before_upload(old)).view, attachments=keeping.attachments())
                queue.picture = old
            except discord.HTTPException as error:
                if not is_bad_request(error):
                    raise
            gauge.note_keeping(has_worked=bool(queue.picture))
        if not queue.picture:
            await edit(view=message.before_upload().view, attachments=[])

    async def dismiss(self) -> None:
        """Delete the private message that has been replaced."""
        with best_effort(f"{self.place} deleting a message"):
            await self.interaction.delete_original_response()

    async def ask(self, form: ui.Modal) -> None:
        if not self.claim():  # a form can only be a first answer
            raise TooBusy
        with best_effort(f"{self.place} opening a form"):
            await self.interaction.response.send_modal(form)
