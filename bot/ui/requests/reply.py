"""The answer to one command or click. It is given exactly once, and within Discord's three seconds."""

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
from bot.runtime.executor import TooBusy
from bot.store.casinos.players import Player
from bot.store.chips.ledger import Account
from bot.tables.flow import Opening
from bot.tables.state import Click, Outlet
from bot.ui.parts import Message
from bot.ui.requests.tokens import Token
from bot.ui.user_text import one_line
from bot.ui.writing.faults import refuses_uploads

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 2
NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)  # discord.py lets Linux's resets through


def describe(fault: BaseException) -> str:
    """For the log. aiohttp's own messages can hold an address with an interaction's token in it."""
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
    """A server's casino applies if the server has the app, with or without the bot."""
    parent_id = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None
    is_servers = interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id or 0)
    return Place((is_servers and interaction.guild_id) or PERSONAL, interaction.channel_id or 0, parent_id)


class Unheard(Exception):
    """Discord has shown the request as failed, so it must change nothing."""


class UploadRefused(Refusal):
    pass


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], now: float) -> None:
        self.interaction = interaction
        self.place = place_of(interaction)
        self.guild_id = self.place.guild_id
        self.player = player_of(interaction.user)
        self.account = Account(self.guild_id, self.player.id)
        self.click = Click(self.player, interaction.id)
        self.token = Token(interaction.token, now, is_for_original=True)
        self.server_locale = (interaction.guild_locale or interaction.locale).value
        self.message_id = interaction.message.id if interaction.message else None
        interaction.message = None  # a parsed copy of the whole table, which would wait for the cycle collector
        self._was_private = self._was_forced_private = False
        self._claimed = False
        self._deferring: asyncio.Task[bool] | None = None
        self._answering: asyncio.Task[None] | None = None
        self._thinking_in_public: bool | None = None  # set while a "thinking" message waits to be filled in
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._defer)

    @property
    def has_bot(self) -> bool:
        """A server can add the commands alone. discord.py then makes up a guild, so that is not asked."""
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
    def was_forced_private(self) -> bool:
        """Discord hides an app's public answer where its user may not use outside apps."""
        return self._was_forced_private

    @property
    def can_edit_its_message(self) -> bool:
        """After any other answer, the token's `@original` is that answer, not the message that was clicked."""
        silent = (InteractionResponseType.deferred_message_update, InteractionResponseType.message_update)
        return self.interaction.response.type in silent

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
        """Take the right to give the first answer."""
        self._timer.cancel()
        was_free, self._claimed = not self._claimed, True
        return was_free

    def is_answered_by(self, task: asyncio.Task[None]) -> None:
        """Anything more that is said waits for it."""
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
        self._defer(thinking, public)
        if pending := [task for task in (self._deferring, self._answering) if task and not task.done()]:
            await asyncio.wait(pending)

    async def secure(self, public: bool = False) -> None:
        """Acknowledge before chips move. Someone who is shown a failed command sends it again."""
        await self.acknowledge(public=public)
        if self._deferring and not self._deferring.result():
            raise Unheard

    async def _follow_up(self, message: Message, public: bool) -> tuple[int, Token]:
        thinking_in_public, self._thinking_in_public = self._thinking_in_public, None
        if thinking_in_public == public:
            try:
                filled = await self.interaction.edit_original_response(view=message.view, attachments=message.files())
            except discord.HTTPException:
                self._thinking_in_public = public
                raise
            return filled.id, self.token
        if thinking_in_public is not None:  # who can see it was fixed when it was posted
            await self.interaction.edit_original_response(content="…")  # or the follow-up would be taken for it
            await self.interaction.delete_original_response()
        sent = await self.interaction.followup.send(
            view=message.view, files=message.files(), ephemeral=not public, wait=True
        )
        return sent.id, self.token.for_follow_ups()

    async def post(self, message: Message, public: bool = True) -> tuple[int, Token]:
        """A new message, with the token that edits it. Discord's errors are the caller's."""
        if self._deferring:
            await self._deferring
        if self._deferring or self.interaction.response.is_done():
            return await self._follow_up(message, public)
        response = self.interaction.response
        answered = await response.send_message(view=message.view, files=message.files(), ephemeral=not public)
        self._was_forced_private = public and answered.is_ephemeral()
        return answered.message_id or (await self.interaction.original_response()).id, self.token

    async def send(self, message: Message, public: bool = False) -> None:
        if not self.claim():
            await self.acknowledge()
        with best_effort(f"{self.place} replying"):
            try:
                await self.post(message, public)
            except discord.HTTPException as error:
                if message.attached and refuses_uploads(error):
                    raise UploadRefused from None
                raise
            self._was_private |= not public

    async def replace(self, message: Message) -> None:
        """Put this in place of the private message that was clicked."""
        with best_effort(f"{self.place} replying"):
            if self.claim():
                await self.interaction.response.edit_message(view=message.view, attachments=message.files())
            else:
                await self.acknowledge()
                await self.interaction.edit_original_response(view=message.view, attachments=message.files())

    async def ask(self, form: ui.Modal) -> None:
        if not self.claim():  # a form can only be a first answer
            raise TooBusy
        with best_effort(f"{self.place} opening a form"):
            await self.interaction.response.send_modal(form)
