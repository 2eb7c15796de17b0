"""What a person can do on the page, done as that member of the simulated server."""

import asyncio
from datetime import timedelta
from typing import Annotated, Any, assert_never

from discord import ComponentType, InteractionType
from msgspec import Meta, Struct
from simcord import BackendError, InteractionResult, MemberActor, SetupError
from simcord.backend.models import Message
from simcord.backend.serializers import message_payload
from simcord.components import walk_components
from simcord.interactions import base_payload

from bot.demo.channel import Channel
from bot.demo.commands import Mistake, read_options, read_unfinished

Answer = dict[str, Any]

ANSWER_SECONDS = 3  # how long Discord waits for the bot
LOOK_EVERY_SECONDS = 0.02


class Upload(Struct):
    name: str
    content: bytes


class Switch(Struct, tag=True):
    player: str


class Say(Struct, tag=True):
    text: Annotated[str, Meta(min_length=1, max_length=2000)]  # Discord's limit


class Command(Struct, tag=True):
    name: str
    options: dict[str, str]
    files: dict[str, Upload]


class Suggest(Struct, tag=True):
    name: str
    option: str
    typed: str
    others: dict[str, str] = {}


class MemberCommand(Struct, tag=True):
    name: str
    member: str


class Press(Struct, tag=True):
    message: str
    custom_id: str


class Choose(Struct, tag=True):
    message: str
    custom_id: str
    values: list[str]


class Submit(Struct, tag=True):
    values: dict[str, str | list[str]]


class Dismiss(Struct, tag=True):
    message: str


class Skip(Struct, tag=True):
    days: Annotated[int, Meta(ge=1, le=7)]


Action = Skip | Switch | Say | Command | Suggest | MemberCommand | Press | Choose | Submit | Dismiss


def _control(components: list[dict[str, Any]], custom_id: str) -> dict[str, Any] | None:
    return next((part for part in walk_components(components) if part.get("custom_id") == custom_id), None)


class Visitor:
    """One open page: whom it plays as, and the form that it has open."""

    def __init__(self, channel: Channel, name: str | None) -> None:
        self._channel = channel
        self.name = name if name and name in channel.players else next(iter(channel.players))
        self._form: InteractionResult | None = None

    @property
    def player(self) -> MemberActor:
        return self._channel.players[self.name]

    async def do(self, action: Action) -> Answer:
        """Do the action, and answer with an `error`, a `form`, `choices`, or nothing."""
        try:
            async with self._channel.turn():
                result = await self._do(action)
            return await self._answer(result, action) if isinstance(result, InteractionResult) else result
        except (Mistake, SetupError, BackendError) as mistake:
            return {"error": str(mistake)}

    async def _do(self, action: Action) -> Answer | InteractionResult:
        channel, player = self._channel, self.player
        match action:
            case Switch(name):
                if name not in channel.players:
                    raise Mistake(f"You can play as {', '.join(channel.players)}.")
                self.name, self._form = name, None
            case Skip(days):
                await channel.skip(timedelta(days).total_seconds())
            case Say(text):
                await player.send(channel.handle, text)
            case Dismiss(message_id):
                for message in channel.messages(player):
                    if message.is_ephemeral and str(message.id) == message_id:
                        channel.dismiss(message)
            case Suggest(name, option, typed, others):
                filled = read_unfinished(channel, player, name, others)
                return {"choices": await player.autocomplete(channel.handle, name, option, typed, **filled)}
            case MemberCommand(name, member):
                if member not in channel.members:
                    raise Mistake(f"{member} is not a member.")
                return await player.context_menu(channel.handle, name, channel.members[member])
            case Command(name, typed_options, files):
                options = read_options(channel, player, name, typed_options)
                options |= {key: (file.name, file.content) for key, file in files.items()}
                return await player.slash(channel.handle, name, **options)
            case Press(message_id, custom_id):
                return await self._press(self._message(message_id, custom_id), custom_id)
            case Choose(message_id, custom_id, values):
                message = self._message(message_id, custom_id)
                chosen = self._chosen(_control(message.components, custom_id), values)
                return await player.select(channel.shown(message), chosen, custom_id=custom_id)
            case Submit(entered):
                return await self._submit(entered)
            case _:
                assert_never(action)
        return {}

    async def _answer(self, result: InteractionResult, action: Action) -> Answer:
        """Wait for the bot's answer, which on a slow network comes only as the channel's clock goes on."""
        deadline = self._channel.now + ANSWER_SECONDS
        while not result.acknowledged:
            if self._channel.now > deadline:
                raise Mistake("The bot did not answer.")
            await asyncio.sleep(LOOK_EVERY_SECONDS)
        if isinstance(action, Command) and result.response:
            self._channel.name_command(result.response.id, action.name)
        if not result.modal:
            return {}
        self._form = result
        return {"form": result.modal}

    def _message(self, message_id: str, custom_id: str) -> Message:
        """Find the message that was clicked or, if it has just moved down, the one that has its control now."""
        visible = self._channel.messages(self.player)
        same = [each for each in visible if str(each.id) == message_id]
        if found := same or [each for each in visible if _control(each.components, custom_id)]:
            return found[-1]
        raise Mistake("That message is gone.")

    async def _press(self, message: Message, custom_id: str) -> InteractionResult:
        """Send a click.

        simcord's own `click` refuses a button that a newer frame has taken away, but the bot answers those.
        """
        env = self._channel.env
        record, payload = base_payload(
            env.backend,
            type=InteractionType.component.value,
            channel_id=message.channel_id,
            guild_id=self._channel.guild.id,
            user_id=self.player.id,
            data={"custom_id": custom_id, "component_type": ComponentType.button.value},
        )
        record.source_message_id = message.id
        env.backend.emit("INTERACTION_CREATE", payload | {"message": message_payload(env.backend, message)})
        await env.settle(idle=0.001)
        return InteractionResult(env, record)

    def _chosen(self, menu: dict[str, Any] | None, values: list[str]) -> list[Any]:
        if not menu:
            raise Mistake("That menu is gone.")
        if "options" in menu:
            return values
        channel = self._channel
        known: list[Any] = [channel.handle, *channel.members.values(), *channel.roles.values()]
        return [each for each in known if str(each.id) in values]

    async def _submit(self, entered: dict[str, str | list[str]]) -> InteractionResult:
        if not (self._form and (form := self._form.modal)):
            raise Mistake("That form is closed.")
        values = {
            key: value if isinstance(value, str) else self._chosen(_control(form["components"], key), value)
            for key, value in entered.items()
        }
        return await self.player.submit_modal(self._form, values)
