"""Someone in a channel, who sends commands and presses what they see.

People are not in the bot's process, so their coroutines are not on its loop: the simulation steps them, and one who
is reading a question when the bot crashes goes on to press its button.
"""

import types
from collections.abc import Callable, Coroutine, Generator, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from discord import AppCommandOptionType as Option
from discord import InteractionType, Permissions

from tests.simulation.fake_discord import Channel, FakeDiscord, Interaction, Message, Setting, user_payload
from tests.simulation.virtual_time import VirtualClock
from tests.support.loopback import payloads
from tests.support.loopback.payloads import Json

PATIENCE_SECONDS = 6
TAP_SECONDS = 0.45  # between two taps that a person means
TRIES = 4


class GaveUp(Exception):
    """No answer came, or it lacks what the person was going to press. That ends their action."""


@types.coroutine
def until(holds: Callable[[], object]) -> Generator[None, None, None]:
    while not holds():
        yield


Acting = list[Coroutine[None, None, None]]


def go_on(acting: Acting) -> None:
    """Let each act until they next wait."""
    for each in list(acting):
        try:
            each.send(None)
        except (StopIteration, GaveUp):
            acting.remove(each)


@types.coroutine
def together(actions: Iterable[Coroutine[None, None, None]], at_once: int = 100) -> Generator[None, None, None]:
    waiting, acting = iter(actions), Acting()
    while acting := [*acting, *islice(waiting, at_once - len(acting))]:
        go_on(acting)
        yield


class Mention(NamedTuple):
    id: int


def control(message: Message, start: str) -> Json:
    """The usable button whose label begins so, or the menu whose prompt does."""
    for each in message.controls:
        if each.get("label", each.get("placeholder", "")).startswith(start) and not each.get("disabled"):
            return each
    raise GaveUp


@dataclass
class Person:
    id: int
    channel: Channel
    is_admin: bool
    discord: FakeDiscord
    clock: VirtualClock
    send: Callable[[str, Json], None]

    @property
    def wallet(self) -> tuple[int, int]:
        return self.channel.casino, self.id

    def command(self, name: str, **values: object) -> Interaction:
        resolved: Json = {"users": {}, "attachments": {}}
        options = [self._option(key, value, resolved) for key, value in values.items() if value is not None]
        name, _, inner = name.partition(" ")
        if inner:
            options = [{"name": inner, "type": Option.subcommand.value, "options": options}]
        data = {"id": "1", "type": 1, "name": name, "options": options, "resolved": resolved}
        return self._interact(InteractionType.application_command, data, None)

    def press(self, message: Message, what: str | Json, *chosen: str) -> Interaction:
        pressed = control(message, what) if isinstance(what, str) else what
        self.discord.tapped_at[self.id] = self.clock.now()
        data = {"custom_id": pressed["custom_id"], "component_type": pressed["type"], "values": list(chosen)}
        return self._interact(InteractionType.component, data, message)

    async def fill_in(self, opening: Interaction, enter: Callable[[Json], str | None]) -> Interaction:
        """Wait for a form and send it. `enter` is given each field, and may leave it as it is."""
        await self._wait(opening, lambda: opening.is_answered)
        if not opening.form:
            raise GaveUp
        fields = [each["component"] for each in opening.form["components"]]
        entered = [{"type": 18, "component": _entered(each, enter(each))} for each in fields]
        data = {"custom_id": opening.form["custom_id"], "components": entered}
        return self._interact(InteractionType.modal_submit, data, opening.clicked)

    async def read(self, interaction: Interaction) -> Message:
        await self._wait(interaction, lambda: interaction.said)
        if not interaction.said:
            raise GaveUp
        await self.steady()
        return interaction.said

    async def ask(self, name: str, **values: object) -> Message:
        return await self.read(self.command(name, **values))

    async def insist(self, send: Callable[[], Interaction]) -> Message:
        """Ask again when no answer comes. Few lives are long enough for a path of several steps."""
        for _ in range(TRIES - 1):
            sent = send()
            with suppress(GaveUp):
                return await self.read(sent)
        return await self.read(send())

    async def open(self, name: str, **values: object) -> Message:
        return await self.insist(lambda: self.command(name, **values))

    async def follow(self, message: Message, what: str | Json, *chosen: str) -> Message:
        await self.steady()
        return await self.insist(lambda: self.press(message, what, *chosen))

    async def steady(self) -> None:
        """Wait until a tap would not be a slip."""
        await until(lambda: self.clock.now() > self.discord.tapped_at.get(self.id, 0) + TAP_SECONDS)

    async def _wait(self, interaction: Interaction, holds: Callable[[], object]) -> None:
        await until(lambda: holds() or self.clock.now() > interaction.at + PATIENCE_SECONDS)

    def _option(self, name: str, value: Any, resolved: Json) -> Json:
        kind = {str: Option.string, int: Option.integer, bool: Option.boolean}.get(type(value))
        if isinstance(value, Mention):
            kind, value = Option.user, str(value.id)
            resolved["users"][value] = user_payload(int(value))
        elif isinstance(value, bytes):
            kind, content, value = Option.attachment, value, str(self.discord.snowflake())
            self.discord.attachments[value] = content
            where = {"url": value, "proxy_url": value}
            resolved["attachments"][value] = {"id": value, "filename": "file.csv", "size": len(content), **where}
        assert kind
        return {"name": name, "type": kind.value, "value": value}

    def _interact(self, kind: InteractionType, data: Json, clicked: Message | None) -> Interaction:
        if self.channel.is_deleted or (self.channel.server and self.channel.server.removed_at is not None):
            raise GaveUp
        begun = self.discord.begin(self.channel, clicked)
        sent = self._origin(str(begun.id))
        if self.is_admin and self.channel.server:
            sent["member"]["roles"].append(str(self.channel.server.roles.admins))
            sent["member"]["permissions"] = str(Permissions(manage_guild=True).value)
        sent |= {"type": kind.value, "data": data} | ({"message": clicked.payload()} if clicked else {})
        self.send("INTERACTION_CREATE", sent)
        return begun

    def _origin(self, token: str) -> Json:
        """Who sent it, from where, and through whose installation of the app."""
        setting, where, user = self.channel.setting, self.channel.payload(), user_payload(self.id)
        sent = payloads.interaction(token, token, user, {"guild_id": None} | where) | {"channel": where}
        if server := self.channel.server:
            return sent | {"member": server.roles.member(user)}
        rights = Permissions(attach_files=True, embed_links=True)
        sent |= {"authorizing_integration_owners": {"1": user["id"]}, "app_permissions": str(rights.value)}
        if "guild_id" in where:
            return sent
        sent = {name: value for name, value in sent.items() if not name.startswith(("guild", "member"))}
        if setting is Setting.BOTS_DM:
            sent["authorizing_integration_owners"]["0"] = "0"
        return sent | {"user": user, "context": 1 if setting is Setting.BOTS_DM else 2}


def _entered(field: Mapping[str, Any], value: str | None) -> Json:
    named = {"type": field["type"], "custom_id": field["custom_id"]}
    if "options" in field:
        return named | {"values": [value] if value else [each["value"] for each in field["options"] if each["default"]]}
    return named | {"value": field.get("value", "") if value is None else value}
