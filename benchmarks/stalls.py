"""Whether one server's long work holds up another: the real process on a big database, beside a table being clicked."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import web

from benchmarks.support import history, script
from benchmarks.support.running import hold_the_deal
from bot.features.imports.files.limits import MAX_ROWS
from bot.store.days import DAY
from bot.store.disk import files
from cogs.background.chores import EVERY_SECONDS
from tests.support.loopback import payloads
from tests.support.loopback.bystanders import Bystanders
from tests.support.loopback.messages import BUTTON, buttons, text
from tests.support.loopback.payloads import Json
from tests.support.loopback.process import Bot
from tests.support.loopback.server import CLICK, COMMAND, Discord, Interaction

MEMORY_EVERY_SECONDS = 0.025
SAMPLE_SECONDS = 20  # of work that would take many minutes
MANAGE_SERVER = str(1 << 5)
TO_GRADE = 20_000


class Trial:
    """The big server's first player has the longest history, and is its admin."""

    def __init__(self, bot: Bot, user_ids: list[int]) -> None:
        self._bot, self._discord, self._user_ids = bot, bot.discord, user_ids
        self._big, small = self._discord.channels
        self._bystanders = Bystanders(self._discord, small)
        self._boss = payloads.user("Boss") | {"id": str(user_ids[0])}

    def _sql(self, sql: str, *values: object) -> Any:
        with closing(files.connect(self._bot.database)) as connection:
            return connection.execute(sql, values).fetchone()

    async def _send(self, kind: int, data: Json, on: Json | None = None) -> Interaction:
        made = Interaction(payloads.snowflake(), "work", self._big, on["id"] if on else None)
        member = payloads.member(self._boss) | {"permissions": MANAGE_SERVER}
        details = {"type": kind, "data": data, "member": member} | ({"message": on} if on else {})
        return await self._discord._send(made, self._boss, details)

    async def _answer(self, made: Interaction, word: str) -> Json:
        while True:
            shown = (self._discord.messages.by_id.get(each) for each in (*made.replies, made.original) if each)
            if found := next((each for each in shown if each and word in text(each)), None):
                return found
            await asyncio.sleep(0.02)

    async def _command(self, name: str, word: str, **extra: Any) -> Json:
        top, _, sub = name.partition(" ")
        options = [{"name": sub, "type": 1, "options": extra.pop("options", [])}] if sub else []
        data = {"id": "1", "name": top, "type": 1, "options": options, **extra}
        return await self._answer(await self._send(COMMAND, data), word)

    async def _press(self, shown: Json, label: str, word: str) -> Json:
        await asyncio.sleep(0.5)  # a quicker second tap on a message would be a slip
        data = {"custom_id": buttons(shown)[label], "component_type": BUTTON}
        return await self._answer(await self._send(CLICK, data, shown), word)

    async def _watch_memory(self, megabytes: list[float]) -> None:
        while True:
            megabytes.append(self._bot.megabytes())
            await asyncio.sleep(MEMORY_EVERY_SECONDS)

    async def _measure(self, name: str, work: Callable[[], Awaitable[object]]) -> None:
        memory, began = [self._bot.megabytes()], time.perf_counter()
        watching = asyncio.create_task(self._watch_memory(memory))
        with self._bystanders.clicking() as clicks:
            await work()
        seconds = time.perf_counter() - began
        watching.cancel()
        await asyncio.sleep(1)
        waits = sorted(1000 * made.wait for made in clicks)
        figures = (
            f"{seconds:9.1f}{len(waits):8}{waits[len(waits) // 2]:8.0f}{waits[-1]:9.0f}{max(memory) - memory[0]:8.0f}"
        )
        print(f"{name:28}{figures}", flush=True)

    async def _start(self, **settings: str) -> float:
        """Returns when the chores will first run."""
        self._bot.settings |= {"BACKUPS_KEPT": "0", "ROUNDS_KEPT_DAYS": "0"} | settings
        await self._bot.start()
        started = time.monotonic()
        await self._bystanders.warm_up()
        return started + EVERY_SECONDS - 5

    async def _chore(self, name: str, **settings: str) -> None:
        await self._bot.stop()
        await asyncio.sleep(await self._start(**settings) - time.monotonic())
        await self._measure(name, lambda: asyncio.sleep(SAMPLE_SECONDS + 5))

    async def _leaderboards(self) -> None:
        for _ in range(15):
            await self._command("leaderboard", "Winnings this week")

    async def _import(self, rows: int = MAX_ROWS) -> None:
        known = self._user_ids[1 : rows // 2]
        listed = (*known, *(next(script.ids) for _ in range(rows - len(known))))
        content = "user_id,balance\n" + "".join(f"{user_id},1234\n" for user_id in listed)

        async def serve(_: web.BaseRequest) -> web.Response:
            return web.Response(text=content)

        await (runner := web.ServerRunner(web.Server(serve))).setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        url = f"http://127.0.0.1:{runner.addresses[0][1]}/balances.csv"
        file = {"id": "5", "filename": "balances.csv", "size": len(content), "url": url, "proxy_url": url}
        options, resolved = [{"name": "file", "type": 11, "value": "5"}], {"attachments": {"5": file}}
        preview = await self._command("casino import", "Import these", options=options, resolved=resolved)
        await self._press(preview, "Import", "Imported")
        await runner.cleanup()

    async def _season(self) -> None:
        await self._press(await self._command("casino season", "End season"), "Start the new season", "has begun")

    async def _download(self) -> None:
        await self._press(await self._command("privacy", "Your data"), "Download my data", "Everything")

    async def _deletion(self) -> None:
        question = await self._press(await self._command("privacy", "Your data"), "Delete my data", "Delete your")
        await self._press(question, "Delete on this server", "has been deleted")

    async def measure_import(self, name: str, rows: int) -> None:
        """Measure only an import, on a bot that is running already."""
        hold_the_deal(self._bot, self._bystanders.guild_id)
        await self._bystanders.warm_up()
        await self._measure(name, lambda: self._import(rows))

    async def run(self) -> None:
        hold_the_deal(self._bot, self._bystanders.guild_id)
        print(f"{'':28}{'seconds':>9}{'clicks':>8}{'median':>8}{'slowest':>9}{'+MB':>8}")
        await self._start()
        await self._measure("Nothing", lambda: asyncio.sleep(5))
        await self._measure("15 leaderboards", self._leaderboards)
        await self._measure("Export", lambda: self._command("casino export", "The balances of"))
        await self._measure("Download my data", self._download)
        await self._measure(f"Import of {MAX_ROWS:,} rows", self._import)
        await self._measure("Delete my data", self._deletion)
        await self._measure("New season", self._season)
        self._sql("UPDATE plays SET graded = 0 WHERE round_id <= ?", TO_GRADE)
        await self._chore("Grading a backlog")
        self._sql("UPDATE plays SET graded = 1 WHERE NOT graded")
        await self._chore("The daily backup", BACKUPS_KEPT="1")
        await self._chore("Pruning", ROUNDS_KEPT_DAYS="7")
        big = self._discord.channels[self._big]["guild_id"]
        await self._bot.stop()
        self._sql("INSERT INTO jobs VALUES (?, 'purge', 0, 0, 0, 0, 0)", big)
        await self._start()
        await self._measure("The purge", lambda: asyncio.sleep(SAMPLE_SECONDS))
        assert "Traceback" not in self._bot.log(), self._bot.log()


async def measure(players: int, rounds: int) -> None:
    print(f"{players:,} players and {rounds:,} rounds on one server; another's clicks, in ms")
    user_ids = [next(script.ids) for _ in range(players)]
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
        async with Discord(2) as discord, Bot(discord, Path(folder)) as bot:
            guild_id = int(next(iter(discord.channels.values()))["guild_id"])
            history.fill(bot.database, guild_id, user_ids, rounds, time.time() - 10 * DAY)
            os.sync()  # or the first commits would wait for the filling to reach the disk
            await Trial(bot, user_ids).run()
