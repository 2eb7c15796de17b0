"""As much of Discord as the bot can tell apart: messages, interactions and their tokens. It outlives every crash."""

import itertools
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from types import SimpleNamespace
from typing import Any

import discord
from discord import InteractionResponseType as Response

from tests.simulation.broken import require
from tests.simulation.server_roles import ServerRoles, Trouble
from tests.simulation.virtual_time import MINUTE, VirtualClock
from tests.support.loopback import payloads
from tests.support.loopback.payloads import EPHEMERAL, Json

ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * MINUTE
NONCE_SECONDS = 3 * MINUTE
PERSONAL = 0  # the casino of every channel outside the servers that have the app
MESSAGES_KEPT = 12  # in sight in a channel


def refusal(status: int, code: int = 0) -> discord.HTTPException:
    kind = {403: discord.Forbidden, 404: discord.NotFound, 500: discord.DiscordServerError}.get(status)
    response: Any = SimpleNamespace(status=status, reason="simulated", headers={})
    return (kind or discord.HTTPException)(response, {"code": code, "message": "simulated"})


def user_payload(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"user{user_id % 1000}", "discriminator": "0", "avatar": None}


def _leaves(items: list[Json]) -> Iterator[Json]:
    for item in items:
        yield from _leaves(item["components"]) if "components" in item else [item]
        if "accessory" in item:
            yield item["accessory"]


@dataclass(eq=False)
class Server:
    id: int
    has_bot: bool
    channels: list["Channel"] = field(default_factory=list)
    removed_at: float | None = None  # while the app is not installed
    roles: ServerRoles = field(init=False)

    def __post_init__(self) -> None:
        self.roles = ServerRoles(self.id)


class Setting(Enum):
    SERVER = auto()  # that has the app
    BOTS_DM = auto()
    GROUP_DM = auto()
    OTHER_SERVER = auto()  # where only the player has it
    STRICT_SERVER = auto()  # the same, and Discord shows its answers to nobody else


@dataclass(eq=False)
class Channel:
    id: int
    server: Server | None = None  # if one has the app
    setting: Setting = Setting.SERVER
    only_user: int | None = None
    in_sight: list["Message"] = field(default_factory=list)  # the bot's public messages with buttons, oldest first
    last_message_id: int | None = None
    is_deleted: bool = False

    @property
    def casino(self) -> int:
        return self.server.id if self.server else PERSONAL

    @property
    def has_bot(self) -> bool:
        return bool(self.server and self.server.has_bot and self.server.removed_at is None)

    def payload(self) -> Json:
        own = {"id": str(self.id), "last_message_id": self.last_message_id}
        if self.setting is Setting.BOTS_DM:
            return own | {"type": discord.ChannelType.private.value}
        if self.setting is Setting.GROUP_DM:
            return own | {"type": discord.ChannelType.group.value, "name": "friends", "icon": None, "owner_id": "1"}
        return payloads.channel(str(self.casino or self.id)) | own


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    flags: int
    text: str = ""
    controls: list[Json] = field(default_factory=list)  # buttons and menus
    files: list[bytes] = field(default_factory=list)

    @property
    def is_public(self) -> bool:
        return not self.flags & EPHEMERAL

    def payload(self) -> Json:
        return payloads.message(str(self.channel.id)) | {"id": str(self.id), "flags": self.flags}


@dataclass(eq=False)
class Interaction:
    id: int
    at: float
    channel: Channel
    clicked: Message | None
    is_answered: bool = False
    original: Message | None = None
    said: Message | None = None  # the latest thing written through its token
    form: Json | None = None


class FakeDiscord:
    def __init__(
        self,
        clock: VirtualClock,
        shown: Callable[[Message], None],
        event: Callable[[str, Json], None],
        role_given: Callable[[tuple[int, int], int], None],
        role_taken: Callable[[tuple[int, int], int], None],
    ) -> None:
        self._clock, self._shown, self._event, self._role_given = clock, shown, event, role_given
        self._role_taken = role_taken
        self._serial = itertools.count()
        self._interactions: dict[str, Interaction] = {}
        self._nonces: dict[tuple[int, str | None], tuple[float, Message]] = {}
        self.messages: dict[int, Message] = {}
        self.attachments: dict[str, bytes] = {}
        self.tapped_at: dict[int, float] = {}  # by person
        self.role_pings: dict[str, tuple[float, Message]] = {}  # by nonce
        self.servers: list[Server] = []
        self.channels: dict[int, Channel] = {}

    def snowflake(self) -> int:
        return (int(self._clock.now() * 1000) - payloads.DISCORD_EPOCH_MS) << 22 | next(self._serial) % (1 << 22)

    def add_server(self, has_bot: bool, channels: int) -> None:
        self.servers.append(server := Server(self.snowflake(), has_bot))
        server.channels = [Channel(self.snowflake(), server) for _ in range(channels)]
        self.channels |= {channel.id: channel for channel in server.channels}

    def add_personal_channel(self, setting: Setting, only_user: int | None = None) -> None:
        channel = Channel(self.snowflake(), None, setting, only_user)
        self.channels[channel.id] = channel

    def server(self, server_id: int) -> Server:
        return next(each for each in self.servers if each.id == server_id)

    def trouble_with(self, url: str) -> Trouble | None:
        match url.split("/")[5:]:
            case ["guilds", server_id, "members", user_id, "roles", _]:
                return self.server(int(server_id)).roles.troubles.get(int(user_id))
        return None

    def token_dies_at(self, token: str) -> float:
        return self._interactions[token].at + TOKEN_SECONDS

    def begin(self, channel: Channel, clicked: Message | None) -> Interaction:
        """Its token is its id."""
        interaction = Interaction(self.snowflake(), self._clock.now(), channel, clicked)
        self._interactions[str(interaction.id)] = interaction
        return interaction

    def delete(self, message: Message) -> None:
        del self.messages[message.id]
        if message in (channel := message.channel).in_sight:
            channel.in_sight.remove(message)
            self._tell(channel, "MESSAGE_DELETE", {"id": str(message.id), "channel_id": str(channel.id)})

    def replace_channel(self, old: Channel) -> None:
        """Delete it with its messages, and add an empty one."""
        if old.is_deleted or not (server := old.server):
            return
        old.is_deleted, old.in_sight, new = True, [], Channel(self.snowflake(), server)
        self.messages = {each.id: each for each in self.messages.values() if each.channel is not old}
        self.channels[new.id] = server.channels[server.channels.index(old)] = new
        self._tell(old, "CHANNEL_DELETE", old.payload())
        self._tell(new, "CHANNEL_CREATE", new.payload())

    def chat(self, channel: Channel) -> None:
        channel.last_message_id = self.snowflake()
        self._tell(channel, "MESSAGE_CREATE", Message(channel.last_message_id, channel, 0).payload())

    def serve(self, method: str, url: str, body: Json, files: list[bytes]) -> Json | None:
        match method, url.split("/")[5:]:
            case "POST", ["interactions", _, token, "callback"]:
                return self._answer(self._interactions[token], body, files)
            case "POST", ["webhooks", _, token]:
                interaction = self._holder(token)
                interaction.said = self._post(interaction.channel, body, files)
                return interaction.said.payload()
            case _, ["webhooks", _, token, "messages", which]:
                interaction = self._holder(token)
                original = interaction.original.id if interaction.original else 0
                message = self._message(original if which == "@original" else int(which))
                interaction.said = message if "components" in body else interaction.said
                return self._change(method, message, body, files)
            case "GET", ["channels", channel_id]:
                return self._reachable(channel_id).payload()
            case "POST", ["channels", channel_id, "messages"] if body.get("allowed_mentions", {}).get("roles"):
                return self._ping_role(self._reachable(channel_id), body).payload()
            case "POST", ["channels", channel_id, "messages"]:
                return self._post_once(self._reachable(channel_id), body, files).payload()
            case _, ["channels", channel_id, "messages", message_id]:
                self._reachable(channel_id)
                return self._change(method, self._message(int(message_id)), body, files)
            case "GET", ["guilds", server_id, "members", user_id]:
                return self._roles_around(int(server_id), int(user_id)).member(user_payload(int(user_id)))
            case "PUT", ["guilds", server_id, "members", user_id, "roles", role_id]:
                self._roles_around(int(server_id), int(user_id)).held[int(user_id)].add(int(role_id))
                return self._role_given((int(server_id), int(user_id)), int(role_id))
            case "DELETE", ["guilds", server_id, "members", user_id, "roles", role_id]:
                self._roles_around(int(server_id), int(user_id)).held[int(user_id)].discard(int(role_id))
                return self._role_taken((int(server_id), int(user_id)), int(role_id))
            case "GET", ["applications", _, "emojis"]:
                return {"items": []}
            case "POST", ["applications", _, "emojis"]:
                raise refusal(403, 50001)
        raise NotImplementedError(f"the fake Discord has no {method} {url}")

    def _tell(self, channel: Channel, name: str, data: Json) -> None:
        if channel.has_bot:
            self._event(name, data | {"guild_id": str(channel.casino)})

    def _reachable(self, channel_id: str) -> Channel:
        channel = self.channels[int(channel_id)]
        if channel.is_deleted:
            raise refusal(404, 10003)
        if not channel.has_bot:
            raise refusal(403, 50001)
        return channel

    def _roles_around(self, server_id: int, user_id: int) -> ServerRoles:
        if (server := self.server(server_id)).removed_at is not None:
            raise refusal(404, 10004)
        if user_id not in server.roles.held:
            raise refusal(404, 10007)
        return server.roles

    def _holder(self, token: str) -> Interaction:
        interaction = self._interactions[token]
        if not interaction.is_answered:
            raise refusal(404, 10015)
        if self._clock.now() > interaction.at + TOKEN_SECONDS:
            raise refusal(401, 50027)
        return interaction

    def _message(self, message_id: int) -> Message:
        if message_id not in self.messages:
            raise refusal(404, 10008)
        return self.messages[message_id]

    def _answer(self, interaction: Interaction, body: Json, files: list[bytes]) -> Json:
        if interaction.is_answered:
            raise refusal(400, 40060)
        if self._clock.now() > interaction.at + ANSWER_SECONDS:
            raise refusal(404, 10062)
        kind, data = Response(body["type"]), body.get("data") or {}
        if kind is Response.modal:
            interaction.form = data
        elif kind in (Response.channel_message, Response.deferred_channel_message):
            interaction.original = self._post(interaction.channel, data, files)
        else:
            interaction.original = interaction.clicked
            if kind is Response.message_update and interaction.clicked:
                self._write(self._message(interaction.clicked.id), data, files)
        interaction.is_answered = True
        if kind in (Response.channel_message, Response.message_update):
            interaction.said = interaction.original
        answer: Json = {"id": interaction.id}
        if original := interaction.original:
            answer |= {"response_message_id": original.id, "response_message_ephemeral": not original.is_public}
        return {"interaction": answer}

    def _post(self, channel: Channel, body: Json, files: list[bytes]) -> Message:
        if channel.is_deleted:
            raise refusal(404, 10003)
        forced = EPHEMERAL if channel.setting is Setting.STRICT_SERVER else 0
        message = Message(self.snowflake(), channel, body.get("flags", 0) | forced)
        self.messages[message.id] = message
        if message.is_public:
            channel.last_message_id = message.id
            self._tell(channel, "MESSAGE_CREATE", message.payload())
        self._write(message, body, files)
        return message

    def _ping_role(self, channel: Channel, body: Json) -> Message:
        """Discord drops a message whose nonce it has just seen. After that, the role would be pinged again."""
        allowed = body["allowed_mentions"]
        require(len(allowed["roles"]) == 1 and not (allowed["parse"] or allowed.get("users")), f"a ping of {allowed}")
        if body["nonce"] not in self.role_pings:
            self.role_pings[body["nonce"]] = self._clock.now(), self._post(channel, body, [])
        at, message = self.role_pings[body["nonce"]]
        require(self._clock.now() < at + NONCE_SECONDS, f"a role was pinged twice: {body['content']}")
        return message

    def _post_once(self, channel: Channel, body: Json, files: list[bytes]) -> Message:
        """Answer a repeat of a recent nonce with the first message."""
        key, now = (channel.id, body.get("nonce")), self._clock.now()
        if not body.get("enforce_nonce"):
            return self._post(channel, body, files)
        if key not in self._nonces or self._nonces[key][0] < now - NONCE_SECONDS:
            self._nonces[key] = now, self._post(channel, body, files)
        return self._nonces[key][1]

    def history(self, channel_id: str, limit: int, before: int | None = None) -> list[Json]:
        """List the bot's public messages with their buttons, the newest first."""
        channel = self._reachable(channel_id)
        found = [each for each in self.messages.values() if each.channel is channel and each.is_public]
        page = [each for each in found if not before or each.id < before][-limit:]
        rows = ((each, [{"type": 1, "components": each.controls}]) for each in reversed(page))
        return [each.payload() | {"components": [{"type": 17, "components": row}]} for each, row in rows]

    def _change(self, method: str, message: Message, body: Json, files: list[bytes]) -> Json | None:
        if method == "DELETE":
            return self.delete(message)
        if method == "PATCH":
            self._write(message, body, files)
        return message.payload()

    def _write(self, message: Message, body: Json, files: list[bytes]) -> None:
        leaves, channel = list(_leaves(body.get("components", []))), message.channel
        message.text = "\n".join(leaf["content"] for leaf in leaves if "content" in leaf)
        message.controls, message.files = [leaf for leaf in leaves if "custom_id" in leaf], files
        if message.controls and message.is_public and message not in channel.in_sight:
            channel.in_sight = sorted([*channel.in_sight, message], key=lambda each: each.id)[-MESSAGES_KEPT:]
        self._shown(message)


def body_of(sent: dict[str, Any]) -> tuple[Json, list[bytes]]:
    """The JSON and the files in the keywords of either of discord.py's two `request` methods."""
    if parts := sent.get("multipart") or sent.get("form"):
        return json.loads(parts[0]["value"]), [part["value"].read() for part in parts[1:]]
    return sent.get("payload") or sent.get("json") or {}, []
