"""The answer to one command or click. It is given exactly once, and within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord
from discord import InteractionResponseType, InteractionType, ui

from bot.store.house import Place
from bot.store.ledger import Account
from bot.store.players import Player
from bot.tables.refusals import TooBusy
from bot.tables.state import Click
from bot.ui.parts import Message
from bot.ui.user_text import one_line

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


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        assert interaction.guild_id and interaction.channel_id
        self.interaction = interaction
        channel = interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        self.place = Place(interaction.guild_id, interaction.channel_id, parent_id)
        self.guild_id = interaction.guild_id
        self.player = player_of(interaction.user)
        self.account = Account(self.guild_id, self.player.id)
        self.click = Click(self.player, interaction.id)
        self.server_locale = (interaction.guild_locale or interaction.locale).value
        self.message_id = interaction.message.id if interaction.message else None
        self._claimed = False
        self._deferring: asyncio.Task[None] | None = None
        self._thinking_in_public: bool | None = None  # set while a "thinking" message waits to be filled in
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._defer)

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

    def _defer(self, thinking: bool = False, public: bool = False) -> None:
        async def defer() -> None:
            with best_effort(f"{self.place} acknowledging"):
                await self.interaction.response.defer(thinking=thinking, ephemeral=thinking and not public)

        if self.claim():
            thinking = thinking or self.interaction.type is InteractionType.application_command
            self._thinking_in_public = public if thinking else None
            self._deferring = asyncio.create_task(defer())

    async def acknowledge(self, thinking: bool = False, public: bool = False) -> None:
        """Answer with nothing yet, unless there has been an answer."""
        self._defer(thinking, public)
        if self._deferring:
            await self._deferring

    async def send(self, message: Message, public: bool = False) -> None:
        with best_effort(f"{self.place} replying"):
            if self.claim():
                await self.interaction.response.send_message(
                    view=message.view, files=message.files(), ephemeral=not public
                )
                return
            await self.acknowledge()
            thinking_in_public, self._thinking_in_public = self._thinking_in_public, None
            if thinking_in_public == public:
                await self.interaction.edit_original_response(view=message.view, attachments=message.files())
                return
            if thinking_in_public is not None:  # who can see it was fixed when it was posted
                await self.interaction.delete_original_response()
            await self.interaction.followup.send(view=message.view, files=message.files(), ephemeral=not public)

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
