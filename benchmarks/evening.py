"""Every kind of play at once, at people's pace, on one core: how many players a small VPS carries."""

import asyncio
import os
import random
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from statistics import median, quantiles

from benchmarks.support.memory_samples import memory_samples
from benchmarks.support.running import check_conduct, running
from tests.support.loopback import payloads
from tests.support.loopback.crowd import Crowd, open_step
from tests.support.loopback.messages import buttons, text
from tests.support.loopback.payloads import Json
from tests.support.loopback.players import Party
from tests.support.loopback.process import BLACKJACK, Bot
from tests.support.loopback.server import Discord, Interaction

SHARED, CROWD, SOLO, DRILLS, QUALIFIER = 0.3, 0.25, 0.2, 0.15, 0.1  # of the players
AT_A_TABLE, IN_A_CHANNEL = 3, 5
THINK_SECONDS, RAMP_SECONDS = 3, 15
SIZES = (500, 750, 1000, 1500)
_ANSWERS = ("No insurance", "Stand", "Hit", "Rebet", "Again", "Bet 10")


class Evening:
    def __init__(self, discord: Discord, seconds: float) -> None:
        self._discord, self._ends, self._chance = discord, time.monotonic() + seconds, random.Random(0)
        self._channels: Iterator[str] = iter(discord.channels)
        self.refusals = 0

    @property
    def _goes_on(self) -> bool:
        return time.monotonic() < self._ends

    async def _arrive(self) -> None:
        await asyncio.sleep(RAMP_SECONDS * self._chance.random())

    async def _think(self) -> None:
        await asyncio.sleep(THINK_SECONDS * (0.5 + self._chance.random()))

    async def _reply_to(self, made: Interaction) -> str:
        messages = self._discord.messages.by_id
        async with asyncio.timeout(self._discord.answer_seconds * 10):
            while not made.replies or messages[made.replies[0]]["flags"] & payloads.LOADING:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        return made.replies[0]

    async def _play_alone(self, who: Json, start: Callable[[], Awaitable[Interaction]]) -> None:
        """At a solo table, a drill or a qualifier. Someone who is told that the bot is busy asks again."""
        messages, presses = self._discord.messages.by_id, 0
        while "busy" in text(messages[message_id := await self._reply_to(made := await start())]):
            assert self._goes_on, f"{made.what} was refused to the end: {text(messages[message_id])}"
            self.refusals += 1
            await self._think()
        while self._goes_on:
            await self._think()
            offered = buttons(shown := messages[message_id])
            if labels := [each for each in _ANSWERS if each in offered]:
                await self._discord.click(who, shown, self._chance.choice(labels[:2]) if "Hit" in labels else labels[0])
                presses += 1
        assert presses, f"nothing could be pressed after {made.what}"

    async def _by_command(self, number: int, channel_id: str, name: str, **typed: str) -> None:
        await self._arrive()
        who = payloads.user(f"Player {number}")
        await self._play_alone(who, lambda: self._discord.slash(who, channel_id, name, **typed))

    async def alone(self, players: int, name: str, **typed: str) -> None:
        channels = [next(self._channels) for _ in range(0, players, IN_A_CHANNEL)]
        await asyncio.gather(
            *(self._by_command(number, channels[number // IN_A_CHANNEL], name, **typed) for number in range(players))
        )

    async def shared_table(self, seed: int) -> None:
        party = Party(self._discord, next(self._channels), AT_A_TABLE, seed, THINK_SECONDS)
        await self._arrive()
        await party.sit()
        await party.play()
        while self._goes_on:
            await party.rebet()
            await party.play()
        await party.check_books()

    async def crowd(self, players: int) -> None:
        crowd = Crowd(self._discord, next(self._channels), players)
        await crowd.open()
        while self._goes_on:
            old_rebet = buttons(await crowd.see(bool, "the table")).get("Rebet")
            await crowd.bet()
            shown = await crowd.see_past(None, old_rebet)
            while step := open_step(shown):
                await crowd.choose(shown)
                shown = await crowd.see_past(step, old_rebet)
            crowd.settle(shown)

    async def _qualify(self, who: Json, channel_id: str, has_joined: bool) -> None:
        def sign_up() -> Json:
            return self._discord.messages.by_id[self._discord.messages.public[channel_id][-1]]

        if not has_joined:
            await self._arrive()
            await self._discord.click(who, sign_up(), "Join")
        while "Play" not in buttons(sign_up()):
            assert self._goes_on, "the qualifier never opened"
            await self._think()
        await self._play_alone(who, lambda: self._discord.click(who, sign_up(), "Play"))

    async def qualifier(self, players: int) -> None:
        channel_id, field = next(self._channels), [payloads.user(f"Entrant {number}") for number in range(players)]
        await self._reply_to(await self._discord.slash(field[0], channel_id, "tournament", rounds=30, players=players))
        await asyncio.gather(*(self._qualify(who, channel_id, who is field[0]) for who in field))


def _report(bot: Bot, players: int, refusals: int, seconds: float, cpu_seconds: float, memory: list[float]) -> None:
    discord, shown = bot.discord, bot.discord.messages
    waits = [1000 * made.wait for made in discord.interactions.values() if made.answered]
    print(
        f"{players:8,}{len(waits) / seconds:10.0f}{median(waits):8.0f}{quantiles(waits, n=100)[-1]:8.0f}"
        f"{max(waits):9.0f}{len(discord.unanswered()):6}{refusals:6}{discord.refusals[429]:6}"
        f"{shown.pictures / shown.frames:10.0%}{cpu_seconds / seconds:7.0%}{median(memory):8.0f}{max(memory):9.0f}"
    )


async def _hold(players: int, seconds: float, core: int) -> None:
    tables = round(players * SHARED / AT_A_TABLE)
    async with running(BLACKJACK, tables + round(players * (SOLO + DRILLS)) // IN_A_CHANNEL + 4) as bot:
        bot.keep_to_core(core)
        evening, cpu, began = Evening(bot.discord, seconds), bot.cpu_seconds(), time.monotonic()
        with memory_samples(bot) as memory:
            playing = asyncio.gather(
                *map(evening.shared_table, range(tables)),
                evening.crowd(round(players * CROWD)),
                evening.alone(round(players * SOLO), "solo", bet="10"),
                evening.alone(round(players * DRILLS), "train"),
                evening.qualifier(round(players * QUALIFIER)),
            )
            await asyncio.wait([playing], timeout=seconds)
            lasted, cpu = time.monotonic() - began, bot.cpu_seconds() - cpu
            await playing
        await asyncio.sleep(bot.discord.answer_seconds)
        _report(bot, players, evening.refusals, lasted, cpu, memory)
        check_conduct(bot)


async def measure(sizes: Sequence[int], seconds: float) -> None:
    *others, core = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])
    print(f"For {seconds:g} s each; the bot has one core{'' if others else ', which it shares with the players'}")
    print(f"{'':18}{'answer, ms':>25}{'':35}{'memory, MB':>17}")
    print(
        f"{'players':>8}{'a second':>10}{'median':>8}{'99th':>8}{'slowest':>9}{'late':>6}{'busy':>6}{'429s':>6}"
        f"{'pictured':>10}{'core':>7}{'median':>8}{'peak':>9}"
    )
    for players in sizes:
        await _hold(players, seconds, core)
