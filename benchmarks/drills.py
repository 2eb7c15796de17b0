"""How long a drill's next question takes beside the floor, and what a flood of drills does to a table."""

import asyncio
import random
import time
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.support.running import check_conduct, hold_the_deal, running
from benchmarks.support.waits import answered, print_beside_floor
from tests.support.loopback import payloads
from tests.support.loopback.bystanders import Bystanders
from tests.support.loopback.messages import buttons, has_picture
from tests.support.loopback.process import BLACKJACK, FLOOR
from tests.support.loopback.server import Discord

LEARNERS, THINKING_SECONDS = 20, 3
FLOODS, FLOOD_THINKING_SECONDS = (50, 150), 0.4  # just within each person's rate


class Tap(NamedTuple):
    milliseconds: float
    had_picture: bool
    was_refused: bool


async def _keep_drilling(discord: Discord, command: str, seed: int, thinking: float, seconds: float) -> list[Tap]:
    who, chance, taps, ends = payloads.user("Ana"), random.Random(seed), [], time.monotonic() + seconds
    message_id = None
    while time.monotonic() < ends:
        await asyncio.sleep(thinking * (0.5 + chance.random()) if message_id else 3 * chance.random())
        if not message_id:
            replies = (await answered(await discord.slash(who, next(iter(discord.channels)), command))).replies
            message_id = next((each for each in replies if buttons(discord.messages.by_id[each])), None)
            continue
        shown = discord.messages.by_id[message_id]
        label = "Again" if "Again" in buttons(shown) else chance.choice(("Hit", "Stand"))
        made = await answered(await discord.click(who, shown, label))
        if "Again" not in buttons(shown := discord.messages.by_id[message_id]):
            taps.append(Tap(1000 * made.wait, has_picture(shown), any(each != message_id for each in made.replies)))
    return taps


async def _taps(discord: Discord, command: str, learners: int, thinking: float, seconds: float) -> list[Tap]:
    each = (_keep_drilling(discord, command, seed, thinking, seconds) for seed in range(learners))
    return [tap for taps in await asyncio.gather(*each) for tap in taps]


async def _at_leisure(program: Sequence[str], command: str, seconds: float) -> list[Tap]:
    async with running(program, 1) as bot:
        await _taps(bot.discord, command, 1, 1, 6)  # works out the chart
        taps = await _taps(bot.discord, command, LEARNERS, THINKING_SECONDS, seconds)
        check_conduct(bot)
        return taps


async def _floods(seconds: float) -> None:
    print(f"{'drilling':>10}{'a second':>10}{'refused':>9}{'pictured':>10}   a table's click, ms: median, slowest")
    async with running(BLACKJACK, 2) as bot:
        bystanders = Bystanders(bot.discord, list(bot.discord.channels)[1])
        hold_the_deal(bot, bystanders.guild_id)
        await asyncio.gather(bystanders.warm_up(), _taps(bot.discord, "train", 1, 1, 6))
        for learners in (0, *FLOODS):
            with bystanders.clicking() as clicks:
                flood = _taps(bot.discord, "train", learners, FLOOD_THINKING_SECONDS, seconds)
                taps, _ = await asyncio.gather(flood, asyncio.sleep(seconds))
            waits, pictured = [1000 * made.wait for made in clicks], sum(tap.had_picture for tap in taps)
            refused = sum(tap.was_refused for tap in taps)
            print(
                f"{learners:10}{len(taps) / seconds:10.0f}{refused:9}{pictured / max(1, len(taps)):10.0%}"
                f"{median(waits):30.1f}{max(waits):9.0f}"
            )
        check_conduct(bot)


async def measure(seconds: float) -> None:
    floor, ours = await _at_leisure(FLOOR, "blackjack", seconds), await _at_leisure(BLACKJACK, "train", seconds)
    pictured = sum(tap.had_picture for tap in ours)
    print(f"{LEARNERS} learners for {seconds:g} s; {len(ours)} questions, {pictured} with a picture")
    print_beside_floor("Tap to question", [tap.milliseconds for tap in ours], [tap.milliseconds for tap in floor])
    await _floods(seconds)
