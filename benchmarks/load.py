"""Many busy tables, played against the real process over loopback, beside a bot that does nothing but answer."""

import asyncio
import random
import time
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.support.memory_samples import memory_samples
from benchmarks.support.running import check_conduct, running
from tests.support.loopback.players import Party
from tests.support.loopback.process import BLACKJACK, FLOOR, Bot

PLAYERS, THINK_SECONDS = 3, 1.2
RAMP_SECONDS = 8  # over which the tables open
FLOOR_SECONDS = 6


class Figures(NamedTuple):
    cpu_ms: float  # a frame
    megabytes: float  # the median
    peak_megabytes: float
    wait_ms: float  # from a click to its frame: the median
    slow_ms: float  # and the 99th percentile


_LABELS = (
    "CPU a frame, ms",
    "Memory, median, MB",
    "Memory, peak, MB",
    "Click to frame, median, ms",
    "Click to frame, 99th percentile, ms",
)


def _figures(bot: Bot, cpu_before: float, memory: list[float], waits: list[float]) -> Figures:
    cpu = (bot.cpu_seconds() - cpu_before) / bot.discord.messages.frames
    return Figures(cpu * 1000, median(memory), max(memory), median(waits) * 1000, quantiles(waits, n=100)[-1] * 1000)


async def _floor(tables: int) -> Figures:
    async def keep_clicking(party: Party, chance: random.Random) -> None:
        await asyncio.sleep(2 * chance.random())
        await party.discord.slash(party.players[0], party.channel_id, "blackjack")
        shown, ends = await party.see(bool, "the floor's table"), time.monotonic() + FLOOR_SECONDS
        while time.monotonic() < ends:
            await asyncio.sleep(0.5 + 2 * chance.random())
            await party.discord.click(party.players[0], shown, "Hit")

    async with running(FLOOR, tables) as bot:
        discord, cpu, chance = bot.discord, bot.cpu_seconds(), random.Random(0)
        await asyncio.gather(*(keep_clicking(Party(discord, each, 1), chance) for each in discord.channels))
        await asyncio.sleep(0.3)
        return _figures(
            bot,
            cpu,
            [bot.megabytes()],
            [made.answered - made.sent for made in discord.interactions.values() if made.answered],
        )


async def keep_playing(party: Party, delay: float, seconds: float) -> None:
    ends = time.monotonic() + seconds
    await asyncio.sleep(delay)
    await party.sit()
    await party.play()
    while time.monotonic() < ends:
        await party.rebet()
        await party.play()


async def _casino(tables: int, seconds: float, seed: int) -> tuple[Figures, int]:
    """The figures, and how many clicks had no answer in time."""
    async with running(BLACKJACK, tables) as bot:
        discord, cpu, shown = bot.discord, bot.cpu_seconds(), bot.discord.messages
        parties = [
            Party(discord, channel_id, PLAYERS, seed * tables + at, THINK_SECONDS)
            for at, channel_id in enumerate(discord.channels)
        ]
        with memory_samples(bot) as memory:
            await asyncio.gather(
                *(keep_playing(party, RAMP_SECONDS * at / tables, seconds) for at, party in enumerate(parties))
            )
        figures = _figures(bot, cpu, memory, [wait for party in parties for wait in party.waits])
        for party in parties:
            await party.check_books()
        check_conduct(bot)
        late = len(discord.unanswered())
        slowest = max(made.answered - made.sent for made in discord.interactions.values() if made.answered)
        print(
            f"  {sum(party.rounds for party in parties):,} rounds paid exactly; {shown.frames:,} frames of "
            f"{shown.picture_bytes / shown.frames / 1e3:.0f} kB, {shown.pictures / shown.frames:.0%} with a picture; "
            f"{discord.refusals[429]} 429s; {late} of {len(discord.interactions):,} clicks and commands unanswered; "
            f"slowest answer {slowest:.2f} s"
        )
        return figures, late


async def measure(tables: int, seconds: float, runs: int) -> None:
    print(f"{tables} tables of {PLAYERS} for {seconds:g} s; the median of {runs}")
    floors, ours, late = [], [], 0
    for seed in range(runs):  # in turns, so that a busy spell on the machine falls on both
        floors.append(await _floor(tables))
        figures, missed = await _casino(tables, seconds, seed)
        ours.append(figures)
        late += missed
    print(f"{'':38}{'bot':>8}{'floor':>8}{'ratio':>8}")
    for at, label in enumerate(_LABELS):
        mine, theirs = [run[at] for run in ours], [run[at] for run in floors]
        ratio = median(one / other for one, other in zip(mine, theirs, strict=True))
        print(f"{label:38}{median(mine):8.1f}{median(theirs):8.1f}{ratio:7.1f}×")
    assert not late, f"{late} clicks or commands had no answer within 3 s"
