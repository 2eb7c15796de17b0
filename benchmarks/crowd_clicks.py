"""Whether a click costs more processor time in a large crowd than in a small one."""

import asyncio
import itertools
from statistics import mean, median

from benchmarks.support import script
from benchmarks.support.running import check_conduct, hold_the_deal, running
from benchmarks.support.scripted_crowd import ScriptedCrowd
from tests.support.loopback.crowd import Crowd
from tests.support.loopback.process import BLACKJACK, Bot

SIZES = SMALL, LARGE = 10, 1000
CLICKS, CLICKS_A_SECOND = 200, 25  # a pace that the small crowd can keep without being told to slow down
ROUNDS, PLAYERS_A_TURN = 5, 1000


async def _changing_a_bet(bot: Bot, crowd: Crowd) -> float:
    """Seconds a click of the whole process, with its commit, its answer and its share of a frame a second."""
    shown, before, made = await crowd.see_all_bets(), bot.cpu_seconds(), []
    clickers = itertools.cycle(crowd.members[:SMALL])
    for nth in range(CLICKS):
        label = "Bet 10" if nth // SMALL % 2 else "Bet 50"
        made.append(await bot.discord.click(next(clickers).who, shown, label))
        await asyncio.sleep(1 / CLICKS_A_SECOND)
    await asyncio.sleep(1.5)
    assert all(each.answered and not each.replies for each in made), "a click was refused or had no answer"
    return (bot.cpu_seconds() - before) / CLICKS


async def _on_the_real_process(runs: int) -> list[float]:
    async with running(BLACKJACK, len(SIZES)) as bot:
        crowds = [Crowd(bot.discord, channel, size) for channel, size in zip(bot.discord.channels, SIZES, strict=True)]
        for crowd in crowds:
            hold_the_deal(bot, crowd.guild_id)
            await crowd.open()
            await crowd.bet()
            await crowd.see_all_bets()
        # In turns, so that a busy spell on the machine falls on both.
        costs = [[await _changing_a_bet(bot, crowd) for crowd in crowds] for _ in range(runs)]
        check_conduct(bot)
    return [median(each) for each in zip(*costs, strict=True)]


def _choosing(size: int, seed: int) -> list[float]:
    """Seconds for the table's step alone. As many people play in all, whatever the size of each crowd."""
    seconds = []
    with script.scratch_transaction() as tx:
        for number in range(PLAYERS_A_TURN // size):
            crowd = ScriptedCrowd(tx, size, seed + number)
            for _ in range(ROUNDS):
                list(crowd.play_a_round())
            seconds += crowd.choice_seconds
    return seconds


def _at_the_table(runs: int) -> list[float]:
    costs = [[mean(_choosing(size, seed)) for size in SIZES] for seed in range(runs)]
    return [median(each) for each in zip(*costs, strict=True)]


async def measure(runs: int) -> None:
    print(f"Processor time a click, in ms, by the size of the crowd; the median of {runs}")
    print(f"{'':38}{SMALL:8,}{LARGE:8,}{'ratio':>8}")
    for label, (small, large) in (
        ("A changed bet, the whole process", await _on_the_real_process(runs)),
        ("A choice, the table's step alone", _at_the_table(runs)),
    ):
        print(f"{label:38}{small * 1000:8.2f}{large * 1000:8.2f}{large / small:7.1f}×")
