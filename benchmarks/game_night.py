"""A thousand people at one crowd table on the real process, beside another server's table that is being clicked."""

import asyncio
import sqlite3
import time
from bisect import bisect_left
from collections import defaultdict
from contextlib import closing
from fractions import Fraction
from statistics import median

from benchmarks.support.running import check_conduct, hold_the_deal, running
from bot.features.crowd.seating import MAX_PLAYERS
from bot.game.chips import CHIP
from bot.store.disk import files
from bot.store.ledger import Reason
from tests.support.loopback.bystanders import Bystanders
from tests.support.loopback.crowd import BURST_SECONDS, Crowd, open_step
from tests.support.loopback.messages import buttons
from tests.support.loopback.process import BLACKJACK, Bot
from tests.support.loopback.server import Interaction

POLL_SECONDS = 0.01
PAYOUT_TARGET_MS, BYSTANDER_TARGET_MS = 1000, 250

Burst = list[Interaction]


class Evening:
    """The database is only read, to see what was paid and when."""

    def __init__(self, crowd: Crowd, database: sqlite3.Connection) -> None:
        self._crowd, self._database = crowd, database
        self.bursts: dict[str, list[Burst]] = defaultdict(list)
        self.payout_seconds: list[float] = []
        self.refusal = ""

    async def _time_the_payout(self) -> float:
        """From the start of the first payment until a reader can see the last."""
        (before,) = self._database.execute("SELECT max(id) FROM entries").fetchone()
        staked = "SELECT 1 FROM stakes JOIN accounts ON id = account_id WHERE guild_id = ? LIMIT 1"
        while self._database.execute(staked, [self._crowd.guild_id]).fetchall():  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        ended = time.time()
        first = "SELECT min(at) FROM entries WHERE id > ? AND reason = ?"
        return ended - float(self._database.execute(first, [before, Reason.PAYOUT]).fetchone()[0])

    def _check_books(self) -> None:
        rows = self._database.execute(
            "SELECT user_id, balance, count(*) FROM accounts JOIN entries ON account_id = accounts.id "
            "WHERE guild_id = ? AND reason = ? GROUP BY accounts.id",
            [self._crowd.guild_id, Reason.PAYOUT],
        )
        paid = {str(user_id): (Fraction(balance, CHIP), payouts) for user_id, balance, payouts in rows}
        for member in self._crowd.members:
            has, owed = paid.pop(member.who["id"], None), (member.chips, self._crowd.rounds)
            assert has == owed, f"a balance and its payouts are {has}; the cards on show make them {owed}"
        assert not paid, "someone who did not play was paid"

    async def _bet(self) -> None:
        crowd = self._crowd
        self.bursts["Rebet" if crowd.rounds else "/crowd with a bet"].append(await crowd.bet())
        if not crowd.rounds and len(crowd.members) == MAX_PLAYERS:
            await crowd.see_all_bets()
            self.refusal = await crowd.answer_to_one_more()
            assert "is full" in self.refusal, self.refusal

    async def play_a_round(self) -> None:
        """One that a blackjack ends with no choice is checked, but its payout is not timed."""
        old_rebet = buttons(await self._crowd.see(bool, "the table")).get("Rebet")
        await self._bet()
        shown, paying = await self._crowd.see_past(None, old_rebet), None
        while step := open_step(shown):
            name = "Later choices" if paying else "First choices"
            paying = paying or asyncio.create_task(self._time_the_payout())
            self.bursts[name].append(await self._crowd.choose(shown))
            shown = await self._crowd.see_past(step, old_rebet)
        if paying:
            self.payout_seconds.append(await paying)
        self._crowd.settle(shown)
        self._check_books()


def _overlaps(made: Interaction, burst: Burst) -> bool:
    return burst[0].sent < made.sent + made.wait and made.sent < burst[-1].sent + burst[-1].wait


def _print_waits(name: str, bursts: list[Burst], elsewhere: list[Interaction]) -> None:
    waits = [1000 * made.wait for burst in bursts for made in burst if made.answered]
    meanwhile = [1000 * made.wait for made in elsewhere if any(_overlaps(made, burst) for burst in bursts)]
    figures = sum(map(len, bursts)), len(waits), median(waits), max(waits), max(meanwhile, default=0)
    print(f"{name:20}" + "".join(f"{figure:13,.0f}" for figure in figures))


def _print_frames(times: list[float]) -> None:
    busiest = max(bisect_left(times, start + BURST_SECONDS) - at for at, start in enumerate(times))
    mean = (len(times) - 1) / (times[-1] - times[0])
    print(f"Frames a second: {mean:.2f}; in the busiest {BURST_SECONDS} s, {busiest / BURST_SECONDS:.1f}")


def _against(target_ms: int, seconds: float) -> str:
    return (
        f"{1000 * seconds:,.0f} ms; the target of {target_ms:,} is {'met' if 1000 * seconds < target_ms else 'MISSED'}"
    )


def _report(bot: Bot, crowd: Crowd, evening: Evening, elsewhere: list[Interaction]) -> None:
    headings = "sent", "in time", "median, ms", "slowest, ms", "elsewhere"
    print(f"{'':20}" + "".join(f"{heading:>13}" for heading in headings))
    for name, bursts in evening.bursts.items():
        _print_waits(name, bursts, elsewhere)
    print(f"429s: {bot.discord.refusals[429]}; memory: {bot.megabytes():.0f} MB")
    _print_frames(bot.discord.messages.frame_times[crowd.channel_id])
    print(f"Everyone was paid once, and exactly, in each of {crowd.rounds} rounds")
    print(f"Slowest payout: {_against(PAYOUT_TARGET_MS, max(evening.payout_seconds))}")
    print(f"Another table's slowest click: {_against(BYSTANDER_TARGET_MS, max(made.wait for made in elsewhere))}")
    if evening.refusal:
        print(f"One more player was told: {evening.refusal}")


async def measure(players: int, rounds: int) -> None:
    players = min(players, MAX_PLAYERS)
    print(f"{players:,} players bet within {BURST_SECONDS} s and choose within {BURST_SECONDS} s, for {rounds} rounds")
    async with running(BLACKJACK, 2) as bot:
        discord, (here, there) = bot.discord, bot.discord.channels
        crowd, bystanders = Crowd(discord, here, players), Bystanders(discord, there)
        hold_the_deal(bot, bystanders.guild_id)
        await bystanders.warm_up()
        await crowd.open()
        with closing(files.read_only(bot.database)) as database, bystanders.clicking() as elsewhere:
            evening = Evening(crowd, database)
            while len(evening.payout_seconds) < rounds:
                await evening.play_a_round()
        await asyncio.sleep(1)
        _report(bot, crowd, evening, elsewhere)
        check_conduct(bot)
        assert not (late := discord.unanswered()), f"{len(late)} clicks or commands had no answer within 3 s"
        assert not discord.refusals[429], "the bot met a rate limit"
