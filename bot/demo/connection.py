"""One page's WebSocket. Its actions are done in the order sent, and each is answered once, after what it changed."""

import asyncio
import logging
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.demo import inside, snapshot
from bot.demo.actions import Action, Answer, Visitor
from bot.demo.channel import Channel

log = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 0.05


class Connection:
    def __init__(self, channel: Channel, socket: web.WebSocketResponse, player: str | None) -> None:
        self._channel = channel
        self._socket = socket
        self._visitor = Visitor(channel, player)
        self._shown: tuple[str, int] | None = None
        self._setting: dict[str, object] = {}
        self._showing = asyncio.Lock()
        self._told_time_at = 0.0

    async def serve(self) -> None:
        following = asyncio.create_task(self._follow())
        try:
            async for received in self._socket:
                if received.type is WSMsgType.TEXT:
                    answer = await self._answer(received.data)
                    await self._show_changes()
                    await self._send(answer=answer)
        finally:
            following.cancel()

    async def _answer(self, request: str) -> Answer:
        try:
            action = msgspec.json.decode(request, type=Action)
        except msgspec.DecodeError as fault:
            return {"error": f"The demo cannot read that: {fault}"}
        try:
            return await self._visitor.do(action)
        except Exception:
            log.exception("the demo failed at an action")
            return {"error": "The demo failed at that. Its terminal says why."}

    async def _follow(self) -> None:
        """Send the page each change. This takes no turn, so a slow command shows as thinking while it runs."""
        while True:
            await self._show_changes()
            if int(self._channel.now) != int(self._told_time_at):
                await self._send()
            await asyncio.sleep(LOOK_EVERY_SECONDS)

    async def _show_changes(self) -> None:
        async with self._showing:
            channel, name = self._channel, self._visitor.name
            if (name, channel.revision) == self._shown:
                return
            self._shown = name, channel.revision
            language = await inside.language(channel, channel.players[name])
            earlier, self._setting = self._setting, snapshot.setting(channel, name, language)
            await self._send(
                setting=None if self._setting == earlier else self._setting, view=snapshot.view(channel, name)
            )

    async def _send(self, **parts: object) -> None:
        self._told_time_at = self._channel.now
        with suppress(ConnectionError):  # the page has closed, which ends `serve`
            await self._socket.send_json({"now": self._told_time_at, **parts})
