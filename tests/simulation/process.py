"""One life of the real bot, from its start until it is dropped, on a loop of its own."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Protocol
from unittest.mock import patch

import discord
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.cli.wiring import BlackjackBot
from bot.store.disk import files
from bot.store.job_thread import JobThread
from tests.simulation.broken import Broken
from tests.simulation.disk import Disk, Witness
from tests.simulation.fake_discord import FakeDiscord, Server, body_of, refusal
from tests.simulation.server_roles import Trouble
from tests.simulation.virtual_time import VirtualClock, VirtualLoop
from tests.support.loopback import payloads
from tests.support.loopback.payloads import Json

ROUNDS_KEPT_DAYS = 7
LATENCIES = (0.01, 0.03, 0.08, 0.3)  # seconds each way
PAUSE_SECONDS = 12  # of the whole bot after a 429, or after a few in a row
HANG_SECONDS = 12  # past the writer's patience
ROLE_HANG_SECONDS = (12, 70)  # the longer is past the next round of chores
HANGS, REFUSALS, LOST_ANSWERS = 0.005, 0.02, 0.01  # of requests


class Surroundings(Witness, Protocol):
    path: Path
    clock: VirtualClock
    discord: FakeDiscord

    def discord_trouble(self, what: str, seconds: float) -> None: ...
    def deadlines_may_wait(self, seconds: float) -> None: ...
    def fail(self, error: BaseException) -> None: ...


def guild_payload(server: Server) -> Json:
    channels = [channel.payload() for channel in server.channels]
    return server.roles.added_to(payloads.guild(channels[0])) | {"channels": channels}


class Process:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self.is_alive, self.is_connected = True, False
        self._missed: list[tuple[str, Json]] = []
        self._loop = VirtualLoop(around.clock, lambda: around.chance.choice(LATENCIES))
        self._loop.set_exception_handler(self._unhandled)
        self._disk = disk = Disk(around, self.drop)
        self._held = ExitStack()
        for stand_in in (
            patch.object(JobThread, "start", lambda thread, connect: disk.start(thread, connect)),
            patch.object(JobThread, "call", lambda thread, transaction: disk.call(thread, transaction)),
            patch.object(AsyncWebhookAdapter, "request", self._request),
            patch.object(discord.Guild, "query_members", self._query_members),
            patch.object(files, "claim", self._releasing(files.claim)),
        ):
            self._held.enter_context(stand_in)
        self._bot = BlackjackBot(around.path, around.clock, pictures=False, rounds_kept_days=ROUNDS_KEPT_DAYS)
        self._starting = self._loop.create_task(self._start())

    @property
    def is_using_the_disk(self) -> bool:
        return self.is_alive and bool(self._disk.calls_under_way)

    def run_for(self, seconds: float) -> None:
        self._loop.run_for(seconds)
        if self._starting.done():
            self._starting.result()

    def drop(self) -> None:
        """From this instant nothing that it does reaches the file or Discord."""
        self.is_alive = False
        self._loop.stop()

    def clear_away(self) -> None:
        """Free what the operating system would. Tasks end in no fixed order, so it leaves time and chance alone."""
        self.is_alive, clock, chance = False, self._around.clock, self._around.chance
        self._disk.cut_off()
        elapsed, dice = clock.elapsed, chance.getstate()
        while tasks := asyncio.all_tasks(self._loop):
            for task in tasks:
                task.cancel()
            self._loop.stop()  # after one turn
            self._loop.run_forever()
        self._loop.close()
        clock.elapsed = elapsed
        chance.setstate(dice)
        self._held.close()

    def event(self, name: str, data: Json) -> None:
        """What happens during an outage comes late, as when Discord resumes a session."""
        if self.is_connected:
            self._loop.call_soon(self._bot._connection.parsers[name], data)
        elif self._starting.done():
            self._missed.append((name, data))

    def disconnect(self) -> None:
        self.is_connected = False
        self._loop.call_soon(self._bot.dispatch, "shard_disconnect", 0)

    def resume(self) -> None:
        if self._starting.done() and not self.is_connected:
            self.is_connected, missed, self._missed = True, self._missed, []
            self._loop.call_soon(self._bot.dispatch, "shard_resumed", 0)
            for name, data in missed:
                self.event(name, data)

    def _releasing(self, claim: Callable[[Path], sqlite3.Connection]) -> Callable[[Path], sqlite3.Connection]:
        def claimed(path: Path) -> sqlite3.Connection:
            self._held.callback((lock := claim(path)).close)
            return lock

        return claimed

    def _unhandled(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if self.is_alive:
            self._around.fail(context.get("exception") or RuntimeError(context["message"]))

    async def _start(self) -> None:
        """What `login` and `connect` would leave behind."""
        bot: Any = self._bot
        state = bot._connection
        await bot._async_setup_hook()
        bot.http.request, bot.http.get_from_cdn, bot.http._HTTPClient__session = self._request, self._download, object()
        state.user, state.application_id = discord.ClientUser(state=state, data=payloads.BOT), int(payloads.APP_ID)
        bot.shard_count = state.shard_count = 1
        await bot.setup_hook()
        await asyncio.sleep(self._around.chance.choice(LATENCIES))
        for server in self._around.discord.servers:
            if server.has_bot and server.removed_at is None:
                state._add_guild_from_data(guild_payload(server))
        bot._ready.set()
        bot.dispatch("shard_connect", 0)
        self.is_connected = True

    async def _download(self, url: str) -> bytes:
        await self._travel()
        return self._around.discord.attachments[url]

    async def _query_members(self, user_ids: list[int], **_: object) -> list[SimpleNamespace]:
        """Nobody leaves a server here. The bot also asks this to learn that its connection is alive."""
        await self._travel(holds_deadlines=True)
        return [SimpleNamespace(id=user_id, bot=False, name="someone", display_name="Someone") for user_id in user_ids]

    async def _travel(self, holds_deadlines: bool = False) -> None:
        if self.is_alive:
            seconds = self._around.chance.choice(LATENCIES)
            if self._goes_wrong(HANGS):
                self._around.discord_trouble("hung requests", seconds := HANG_SECONDS)
            if holds_deadlines:
                self._around.deadlines_may_wait(seconds)
            await asyncio.sleep(seconds)
        if not self.is_alive:
            await asyncio.Future()

    def _goes_wrong(self, rate: float) -> bool:
        return self._around.has_faults and self._around.chance.random() < rate

    async def _meet(self, trouble: Trouble) -> None:
        self._around.discord_trouble(trouble.value, 0)
        if trouble is Trouble.HANGS:
            await asyncio.sleep(self._around.chance.choice(ROLE_HANG_SECONDS))
        elif trouble is not Trouble.LOSES_THE_ANSWER:
            raise refusal(403, 50013) if trouble is Trouble.FORBIDS else refusal(500)

    async def _request(self, route: Route, session: object = None, **sent: Any) -> Any:
        around, (body, attached) = self._around, body_of(sent)
        if route.channel_id and not around.discord.channels[int(route.channel_id)].server:
            around.fail(Broken(f"the bot's token was used in the personal casino: {route.method} {route.path}"))
        if trouble := around.has_faults and around.discord.trouble_with(route.url):
            await self._meet(trouble)
        await self._travel()
        if self._goes_wrong(REFUSALS):
            around.discord_trouble("refused requests", 0)
            if (
                error := around.chance.choice((refusal(500), too_many := refusal(429), ConnectionResetError()))
            ) is too_many:
                around.deadlines_may_wait(PAUSE_SECONDS)
            raise error
        if (route.method, route.path) == ("GET", "/channels/{channel_id}/messages"):
            answer: Any = around.discord.history(str(route.channel_id), **sent["params"])
        else:
            answer = around.discord.serve(route.method, route.url, body, attached)
        await self._travel()
        if trouble is Trouble.LOSES_THE_ANSWER or self._goes_wrong(LOST_ANSWERS):
            around.discord_trouble("lost answers", 0)
            raise around.chance.choice((refusal(500), ConnectionResetError()))
        return answer
