"""What the replica costs and what it saves: the real process and Litestream on one core, with SeaweedFS on loopback."""

import asyncio
import random
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.load import PLAYERS, THINK_SECONDS, keep_playing
from benchmarks.stalls import Trial
from benchmarks.support import script
from benchmarks.support.running import SETTLE_SECONDS, check_conduct
from bot.hosting.replica.address import Address
from bot.hosting.replica.litestream import Litestream
from bot.store.disk import files
from tests.support import s3
from tests.support.loopback.players import Party
from tests.support.loopback.process import Bot
from tests.support.loopback.server import Discord

IMPORTED_ROWS = 30_000
CORE = 0
FOR_EVER = 1e9


@asynccontextmanager
async def _running(folder: Path, servers: int, port: int | None) -> AsyncIterator[Bot]:
    await asyncio.to_thread(folder.mkdir)
    async with Discord(servers, answer_seconds=60) as discord, Bot(discord, folder) as bot:
        if port:
            bot.settings |= s3.ENVIRONMENT | {"REPLICA_URL": s3.url(port).replace("blackjack", folder.name)}
        await bot.start()
        bot.keep_to_core(CORE)
        await asyncio.sleep(SETTLE_SECONDS)
        yield bot
        check_conduct(bot)


def _play(bot: Bot, seconds: float) -> list[asyncio.Task[None]]:
    channels = bot.discord.channels
    parties = [Party(bot.discord, channel, PLAYERS, seed, THINK_SECONDS) for seed, channel in enumerate(channels)]
    return [asyncio.create_task(keep_playing(each, 2 * at / len(parties), seconds)) for at, each in enumerate(parties)]


async def _print_cost(name: str, bot: Bot, seconds: float) -> None:
    """Print the share of a core that the bot and Litestream use, and the most memory that Litestream holds."""
    beside = [each for daemon in bot.litestreams() for each in (daemon, daemon.parent())]

    def used() -> tuple[float, float]:
        return bot.cpu_seconds(), sum(sum(each.cpu_times()[:2]) for each in beside)

    before, began, peak = used(), time.monotonic(), 0.0
    while (passed := time.monotonic() - began) < seconds:
        peak = max(peak, sum(each.memory_info().rss for each in beside) / 1e6)
        await asyncio.sleep(0.2)
    whole, its = (100 * (now - then) / passed for now, then in zip(used(), before, strict=True))
    print(f"{name:32}{whole - its:10.1f}{its:14.1f}{peak:15.0f}", flush=True)


def _last_step(database: Path) -> float:
    with closing(files.read_only(database)) as connection:
        return float(connection.execute("SELECT max(used_at) FROM tables").fetchone()[0])


async def _seconds_lost(folder: Path, tables: int, port: int, after: float) -> float:
    """Kill a busy bot, and compare the last step on its disk with the last in its replica."""
    async with _running(folder, tables, port) as bot:
        playing = _play(bot, FOR_EVER)
        await asyncio.sleep(after)
        for daemon in bot.litestreams():
            daemon.kill()
        await bot.stop(signal.SIGKILL)
        for task in playing:
            task.cancel()
        await Litestream(Address.parse(bot.settings["REPLICA_URL"]), s3.ENVIRONMENT).fetch(folder / "fetched.db")
        return _last_step(bot.database) - _last_step(folder / "fetched.db")


async def measure(tables: int, seconds: int, runs: int) -> None:
    if not (s3.LITESTREAM and s3.WEED):
        raise click.ClickException("this needs litestream and weed (SeaweedFS) on the PATH; .ci/run installs them")
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as name, s3.serving(root := Path(name)) as port:
        ways = {"alone": None, "with a replica": port}
        print(f"{'':32}{'bot CPU %':>10}{'replica CPU %':>14}{'replica MB':>15}")
        for number, (way, to) in enumerate(ways.items()):
            async with _running(root / f"cost-{number}", tables, to) as bot:
                await _print_cost(f"Idle, {way}", bot, seconds / 2)
                await asyncio.gather(_print_cost(f"{tables} tables, {way}", bot, seconds), *_play(bot, seconds))

        print(f"\nAn import of {IMPORTED_ROWS:,} rows, beside another server's clicks, in ms")
        print(f"{'':28}{'seconds':>9}{'clicks':>8}{'median':>8}{'slowest':>9}{'+MB':>8}")
        for number, (way, to) in enumerate(ways.items()):
            async with _running(root / f"import-{number}", 2, to) as bot:
                await Trial(bot, [next(script.ids)]).measure_import(way.capitalize(), IMPORTED_ROWS)

        chance = random.Random(0)
        lost = [await _seconds_lost(root / f"lost-{run}", tables, port, 5 + chance.random()) for run in range(runs)]
        print(
            f"\nSeconds of play lost with the machine, in {runs} kills: median {median(lost):.2f}, most {max(lost):.2f}"
        )
