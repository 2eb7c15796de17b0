"""Runs a bot as its own process, in a folder of its own, able to reach nothing but loopback."""

import asyncio
import os
import signal
import sys
import sysconfig
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from tests.support.loopback.server import TOKEN, Discord

BLACKJACK = (str(Path(sysconfig.get_path("scripts"), "blackjack-bot")),)
FLOOR = (sys.executable, "-P", str(Path(__file__).with_name("floor_bot.py")))
PATIENCE_SECONDS = 60


class Ended(NamedTuple):
    status: int
    output: str


async def eventually(holds: Callable[[], object]) -> None:
    """For what has no event to wait on, such as another process's log."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Bot:
    def __init__(self, discord: Discord, folder: Path, command: Sequence[str] = BLACKJACK) -> None:
        self.discord, self.folder, self.command = discord, folder, command
        self.database = folder / "blackjack.db"
        self.port = discord.port
        self.settings = {"DISCORD_TOKEN": TOKEN}
        self._log = folder / "bot.log"
        self._spawned: list[asyncio.subprocess.Process] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self._spawned:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def spawn(self, *arguments: str, stdin: int, output: int) -> asyncio.subprocess.Process:
        """The caller's own environment is left out: it may hold a real token or database."""
        environment = {
            "PATH": os.defpath,
            "HOME": str(self.folder),
            "TMPDIR": str(self.folder),
            "PYTHONPATH": str(Path(__file__).with_name("redirect")),
            "STAND_IN_ADDRESS": f"127.0.0.1:{self.port}",
        } | self.settings
        process = await asyncio.create_subprocess_exec(
            *self.command,
            *arguments,
            env=environment,
            cwd=self.folder,
            stdin=stdin,
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,  # or a password prompt would open the caller's terminal
        )
        self._spawned.append(process)
        return process

    async def run(self, *arguments: str) -> Ended:
        """Run a command to its end, beside the bot if that has been started."""
        process = await self.spawn(*arguments, stdin=asyncio.subprocess.DEVNULL, output=asyncio.subprocess.PIPE)
        output, _ = await asyncio.wait_for(process.communicate(), PATIENCE_SECONDS)
        return Ended(await process.wait(), output.decode())

    async def launch(self) -> None:
        self.discord.gateway.ready.clear()
        with self._log.open("ab") as log:
            self._running = await self.spawn(stdin=asyncio.subprocess.DEVNULL, output=log.fileno())

    async def start(self) -> None:
        """Launch the bot, and return once it takes commands."""
        await self.launch()
        ready = self.discord.gateway.ready
        await eventually(lambda: ready.is_set() or self._running.returncode is not None)
        assert ready.is_set(), f"the bot did not start: {self.log()}"

    def send_signal(self, which: signal.Signals) -> None:
        self._running.send_signal(which)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self._running.send_signal(how)
        return await asyncio.wait_for(self._running.wait(), PATIENCE_SECONDS)

    def litestreams(self) -> list[psutil.Process]:
        """Those that it keeps running, each under a shell."""
        return [
            each
            for shell in psutil.Process(self._running.pid).children()
            for each in shell.children()
            if each.name() == "litestream"
        ]

    def log(self) -> str:
        return self._log.read_text("utf-8") if self._log.exists() else ""

    def keep_to_core(self, core: int) -> None:
        """Litestream keeps to it too, and so do threads and side processes that start later."""
        for process in (psutil.Process(self._running.pid), *self.litestreams()):
            for thread in process.threads():
                psutil.Process(thread.id).cpu_affinity([core])

    def cpu_seconds(self) -> float:
        """With those of its side processes, ended or not."""
        return float(sum(self._of_each(lambda process: sum(process.cpu_times()[:4]))))

    def megabytes(self) -> float:
        return sum(self._of_each(lambda process: process.memory_info().rss)) / 1e6

    def _of_each(self, measure: Callable[[psutil.Process], float]) -> Iterator[float]:
        for process in (root := psutil.Process(self._running.pid), *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                yield measure(process)
