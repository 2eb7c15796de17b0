"""The socket on which Discord sends events."""

import asyncio
import json
from collections.abc import Collection
from contextlib import suppress

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.payloads import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, REQUEST_MEMBERS, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 8, 10, 11


class Gateway:
    def __init__(self, channels: Collection[Json]) -> None:
        self.ready = asyncio.Event()
        self.intents = 0
        self.identifies = self.resumes = 0
        self._channels = channels
        self._socket: web.WebSocketResponse | None = None
        self._muted: web.WebSocketResponse | None = None
        self._events: list[str] = []

    async def dispatch(self, event: str, data: Json) -> None:
        self._events.append(json.dumps({"op": DISPATCH, "t": event, "s": len(self._events) + 1, "d": data}))
        if self._socket is not None and not self._socket.closed:
            with suppress(ConnectionError):  # a resume replays it
                await self._socket.send_str(self._events[-1])

    async def drop(self) -> None:
        if (socket := self._socket if self._socket is not None else self._muted) is not None:
            await socket.close(code=4000)

    def mute(self) -> None:
        """Leave the socket open, carrying nothing more, as when a router has forgotten it."""
        self._muted, self._socket = self._socket, None

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        with suppress(ConnectionError):  # the bot may be killed at any instant
            await socket.prepare(request)
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is not web.WSMsgType.TEXT:
                    break
                got = frame.json()
                if socket is self._muted:
                    continue
                if got["op"] == REQUEST_MEMBERS:
                    asked = {"guild_id": str(got["d"]["guild_id"]), "nonce": got["d"]["nonce"]}
                    await self.dispatch(
                        "GUILD_MEMBERS_CHUNK", asked | {"members": [], "chunk_index": 0, "chunk_count": 1}
                    )
                elif got["op"] == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif got["op"] == IDENTIFY:
                    await self._identify(socket, got["d"]["intents"], request.host)
                elif got["op"] == RESUME:
                    await self._resume(socket, got["d"]["seq"])
        return socket

    async def _identify(self, socket: web.WebSocketResponse, intents: int, address: str) -> None:
        self._socket, self._events, self.intents = socket, [], intents
        self.identifies += 1
        ready = {
            "user": payloads.BOT,
            "session_id": "session",
            "resume_gateway_url": f"ws://{address}/gateway",
            "guilds": [{"id": channel["guild_id"], "unavailable": True} for channel in self._channels],
            "shard": [0, 1],
            "application": {"id": payloads.APP_ID, "flags": 0},
        }
        await self.dispatch("READY", ready)
        for channel in self._channels:
            await self.dispatch("GUILD_CREATE", payloads.guild(channel))
        self.ready.set()

    async def _resume(self, socket: web.WebSocketResponse, sent: int) -> None:
        while sent < len(self._events):  # more may come while these go out
            await socket.send_str(self._events[sent])
            sent += 1
        self._socket = socket
        self.resumes += 1
        await self.dispatch("RESUMED", {})
