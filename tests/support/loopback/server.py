"""The stand-in itself: Discord's HTTP API with its deadlines, and the commands and clicks that people send."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from aiohttp import BodyPartReader, web

from bot.ui.connection.emojis import EMOJIS
from tests.support.loopback import payloads
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.limits import RateLimits, Refusal
from tests.support.loopback.messages import BUTTON, Files, Messages, buttons
from tests.support.loopback.payloads import APP_ID, EPHEMERAL, LOADING, Json

TOKEN = "stand-in.bot-token.for-loopback"
COMMAND, CLICK = 2, 3
TAP_SECONDS = 0.45  # between two taps that a person means
DM = 1
OPTION_TYPES = {str: 3, int: 4}
LAUNCHER, LAUNCHER_MISSING = 4, 50240
REPLY, THINKING, UPDATE = 4, 5, 7
UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, ANSWERED_ALREADY, DEAD_TOKEN = 10015, 10062, 40060, 50027


@dataclass
class Interaction:
    """One command or click, and what the bot did about it."""

    id: str
    what: str
    channel_id: str
    original: str | None  # the message that @original names
    sent: float = field(default_factory=time.perf_counter)
    answered: float | None = None
    replies: list[str] = field(default_factory=list)

    @property
    def wait(self) -> float:
        """Seconds to its answer, or until now if it has had none."""
        return (self.answered or time.perf_counter()) - self.sent


class Call(NamedTuple):
    """A request from the bot."""

    request: web.Request
    body: Any
    files: Files
    headers: dict[str, str]  # for the reply

    @property
    def is_edit(self) -> bool:
        return self.request.method == "PATCH"

    def reset(self) -> None:
        if self.request.transport:
            self.request.transport.abort()
        raise ConnectionResetError


async def _read(request: web.Request) -> tuple[Any, Files]:
    if not request.content_type.startswith("multipart"):
        return await request.json() if request.can_read_body else {}, {}
    body, files = {}, {}
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        if part.filename:
            files[part.filename] = bytes(await part.read())
        else:
            body = json.loads(await part.read())
    return body, files


def _json(body: Any, status: int, headers: dict[str, str], is_from_discord: bool = True) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 with no Via for a ban.
    headers = headers | {"Content-Type": "application/json"} | ({"Via": "1.1 google"} if is_from_discord else {})
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Discord:
    """Servers of one channel each.

    `trouble`, when set, is awaited before each answer or message is taken: it may sleep, raise a `Refusal` or reset
    the call. `faults` lists what the bot did that Discord forbids.
    """

    def __init__(self, servers: int = 1, answer_seconds: float = 3) -> None:
        self.channels = {each["id"]: each for each in (payloads.channel(payloads.snowflake()) for _ in range(servers))}
        self.answer_seconds, self.token_seconds = answer_seconds, 900.0
        self.trouble: Callable[[Call], Awaitable[None]] | None = None
        self.faults: list[str] = []
        self.refusals: Counter[int] = Counter()  # by HTTP status
        self.commands: dict[str, Json] = {}
        self.starts = {"total": 1000, "remaining": 999, "reset_after": 0, "max_concurrency": 1}
        self.syncs = 0
        self.refuses_syncs = False
        self.application = payloads.application()
        self.interactions: dict[str, Interaction] = {}  # by token
        self.messages = Messages(self.faults)
        self.gateway = Gateway(self.channels.values())
        self.emojis = [payloads.emoji(name) for name in EMOJIS]
        self.answers_with_files = 0
        self._tapped_at: dict[str, float] = {}  # by person
        self._limits = RateLimits()
        self._dm_channels: dict[str, str] = {}  # by recipient

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", "/api/v10/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port: int = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def unanswered(self) -> list[Interaction]:
        return [made for made in self.interactions.values() if made.answered is None]

    def direct_messages(self, user_id: str) -> list[str]:
        sent = self.messages.public[self._dm_channels[user_id]] if user_id in self._dm_channels else []
        return [self.messages.by_id[each]["content"] for each in sent]

    async def slash(self, who: Json, channel_id: str, name: str, **typed: str | int) -> Interaction:
        options = [{"name": key, "type": OPTION_TYPES[type(value)], "value": value} for key, value in typed.items()]
        data = {"id": self.commands[name]["id"], "name": name, "type": 1, "options": options}
        made = Interaction(payloads.snowflake(), f"/{name}", channel_id, None)
        return await self._send(made, who, {"type": COMMAND, "data": data})

    async def click(self, who: Json, shown: Json, label: str, is_slip: bool = False) -> Interaction:
        """Press a button on `shown`, which may be an old copy. Only a slip follows another tap at once."""
        if not is_slip and (left := self._tapped_at.get(who["id"], 0) + TAP_SECONDS - time.time()) > 0:
            await asyncio.sleep(left)
        self._tapped_at[who["id"]] = time.time()
        data = {"custom_id": buttons(shown)[label], "component_type": BUTTON}
        made = Interaction(payloads.snowflake(), label, shown["channel_id"], shown["id"])
        current = self.messages.by_id.get(shown["id"], shown)
        return await self._send(made, who, {"type": CLICK, "data": data, "message": current})

    async def _send(self, made: Interaction, who: Json, details: Json) -> Interaction:
        self.interactions[token := f"interaction-token-{made.id}"] = made
        event = payloads.interaction(made.id, token, who, self.channels[made.channel_id])
        await self.gateway.dispatch("INTERACTION_CREATE", event | details)
        return made

    async def _serve(self, request: web.Request) -> web.Response:
        headers: dict[str, str] = {}
        try:
            result = await self._route(Call(request, *await _read(request), headers))
        except ConnectionError:
            return web.Response(status=499)
        except Refusal as no:
            self.refusals[no.status] += 1
            body = {"message": "refused", "code": no.code, "retry_after": no.retry_after, "global": no.is_global}
            headers |= {"Retry-After": str(no.retry_after)} if no.retry_after else {}
            return _json(body, no.status, headers, not no.is_ban)
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)

    async def _route(self, call: Call) -> Any:
        method, path = call.request.method, call.request.match_info["path"].split("/")
        if path[0] not in ("interactions", "webhooks") and call.request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refusal(401)
        if path[0] in ("interactions", "webhooks", "channels") and self.trouble:
            await self.trouble(call)
        if "components" in call.body and "allowed_mentions" not in call.body:
            self.faults.append(f"{method} /{path[0]} could ping anyone")
        match method, path:
            case "POST", ["interactions", _, token, "callback"]:
                return self._answer(self.interactions[token], call)
            case _, ["webhooks", _, token, *rest]:
                return self._with_interaction_token(self.interactions[token], rest[-1] if rest else None, call)
            case _, ["channels", channel_id, "messages", *rest]:
                return self._with_bot_token(channel_id, rest[0] if rest else None, call)
            case "GET", ["users", "@me"]:
                return payloads.BOT
            case "POST", ["users", "@me", "channels"]:
                recipient = payloads.user("recipient") | {"id": str(call.body["recipient_id"])}
                channel_id = self._dm_channels.setdefault(recipient["id"], payloads.snowflake())
                return {"id": channel_id, "type": DM, "recipients": [recipient]}
            case "GET", ["oauth2", "applications", "@me"]:
                return self.application
            case "GET", ["gateway", "bot"]:
                return {"url": f"ws://{call.request.host}/gateway", "shards": 1, "session_start_limit": self.starts}
            case "PUT", ["applications", _, "commands"]:
                launchers = {name for name, each in self.commands.items() if each["type"] == LAUNCHER}
                if self.refuses_syncs or not launchers <= {each["name"] for each in call.body}:
                    raise Refusal(400, LAUNCHER_MISSING)
                self.syncs += 1
                ours = {"application_id": APP_ID, "version": "1", "description": ""}
                self.commands = {each["name"]: ours | {"id": payloads.snowflake()} | each for each in call.body}
                return list(self.commands.values())
            case "GET", ["applications", _, "emojis"]:
                return {"items": self.emojis}
            case "POST", ["applications", _, "emojis"]:
                self.emojis.append(payloads.emoji(call.body["name"]))
                return self.emojis[-1]
            case "GET", ["applications", _, "commands"]:
                return list(self.commands.values())
        self.faults.append(f"the stand-in lacks {method} /{'/'.join(path)}")
        raise Refusal(404)

    def _answer(self, made: Interaction, call: Call) -> Json:
        arrived = time.perf_counter()
        if made.answered is not None:
            self.faults.append(f"{made.what} was answered twice")
            raise Refusal(400, ANSWERED_ALREADY)
        if arrived - made.sent > self.answer_seconds:
            raise Refusal(404, UNKNOWN_INTERACTION)
        kind, data = call.body["type"], call.body.get("data") or {}
        self.answers_with_files += bool(call.files)
        about: Json = {"id": made.id, "type": COMMAND}
        resource = {"type": kind}
        if kind in (REPLY, THINKING):
            flags = (data.get("flags") or 0) | (LOADING if kind == THINKING else 0)
            resource["message"] = self.messages.create(made.channel_id, data | {"flags": flags}, call.files)
            made.original = resource["message"]["id"]
            made.replies.append(resource["message"]["id"])
        elif kind == UPDATE:
            resource["message"] = self.messages.edit(made.original, data, call.files)
        made.answered = arrived
        if shown := resource.get("message"):
            about["response_message_id"] = shown["id"]
            about["response_message_ephemeral"] = bool(shown["flags"] & EPHEMERAL)
        return {"interaction": about, "resource": resource}

    def _with_interaction_token(self, made: Interaction, message_id: str | None, call: Call) -> Json | None:
        if made.answered is None:
            raise Refusal(404, UNKNOWN_WEBHOOK)
        if time.perf_counter() - made.sent > self.token_seconds:
            raise Refusal(401, DEAD_TOKEN)
        self._limits.spend("token", made.id, call.headers)
        if message_id is None:
            shown = self.messages.create(made.channel_id, call.body, call.files)
            made.replies.append(shown["id"])
            return shown
        own = {"@original": made.original} | {each: each for each in made.replies}
        return self._on_message(own.get(message_id), call)

    def _with_bot_token(self, channel_id: str, message_id: str | None, call: Call) -> Json | None:
        self._limits.spend("global", "", {})
        self._limits.spend("channel", f"{call.request.method} {channel_id}", call.headers)
        if message_id is None:
            return self.messages.create(channel_id, call.body, call.files)
        return self._on_message(message_id if message_id in self.messages.public[channel_id] else None, call)

    def _on_message(self, message_id: str | None, call: Call) -> Json | None:
        if call.request.method == "DELETE":
            self.messages.delete(message_id)
            return None
        return self.messages.edit(message_id, call.body, call.files) if call.is_edit else self.messages.get(message_id)
