"""How long `/solo` takes to show a dealt hand, beside how long the floor takes to answer a command."""

import asyncio
import random
import time
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.support.running import running
from benchmarks.support.waits import answered, print_beside_floor
from tests.support.loopback import payloads
from tests.support.loopback.messages import buttons, has_picture
from tests.support.loopback.payloads import Json
from tests.support.loopback.process import BLACKJACK, FLOOR
from tests.support.loopback.reading import dealer
from tests.support.loopback.server import Discord

SERVERS, PLAYERS = 5, 20
HAND_SECONDS = 6
PICTURE_SECONDS = 0.6  # within which it should follow


class Wait(NamedTuple):
    milliseconds: float
    had_picture: bool


async def _play_out(discord: Discord, who: Json, message_id: str, ends: float) -> bool:
    while time.monotonic() < ends:
        await asyncio.sleep(0.5)
        offered = buttons(shown := discord.messages.by_id[message_id])
        if label := next((each for each in ("No insurance", "Stand") if each in offered), None):
            await discord.click(who, shown, label)
    return "Rebet" in offered


async def _keep_asking(
    discord: Discord, name: str, channel_id: str, chance: random.Random, seconds: float
) -> list[Wait]:
    """Every hand begins with the command, and the first is that of someone who has never played."""
    who, waits, ends = payloads.user("Ana"), [], time.monotonic() + seconds
    await asyncio.sleep(HAND_SECONDS * chance.random())
    while time.monotonic() < ends:
        made = await discord.slash(who, channel_id, name, **({"bet": "10"} if name == "solo" else {}))
        await answered(made)
        shown = discord.messages.by_id[made.replies[0]]
        assert name != "solo" or dealer(shown), "the answer was not a hand"
        await asyncio.sleep(PICTURE_SECONDS)
        waits.append(Wait(1000 * made.wait, has_picture(discord.messages.by_id[shown["id"]])))
        next_hand = time.monotonic() + HAND_SECONDS * (0.5 + chance.random())
        if name != "solo":
            await asyncio.sleep(next_hand - time.monotonic())
        while name == "solo" and not await _play_out(discord, who, shown["id"], next_hand):
            next_hand = time.monotonic() + 1
    return waits


async def _waits(command: Sequence[str], name: str, seconds: float) -> list[Wait]:
    async with running(command, SERVERS) as bot:
        channels, chance = list(bot.discord.channels), random.Random(0)
        each = (_keep_asking(bot.discord, name, channels[at % SERVERS], chance, seconds) for at in range(PLAYERS))
        return [wait for waits in await asyncio.gather(*each) for wait in waits]


async def measure(seconds: float) -> None:
    floor, ours = await _waits(FLOOR, "blackjack", seconds), await _waits(BLACKJACK, "solo", seconds)
    pictured = sum(wait.had_picture for wait in ours)
    print(f"{PLAYERS} players in {SERVERS} channels for {seconds:g} s; {len(ours)} commands, {pictured} with a picture")
    print_beside_floor("Command to hand", [wait.milliseconds for wait in ours], [wait.milliseconds for wait in floor])
