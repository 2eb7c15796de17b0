"""Tables on a Discord that is some way off, whose uploads are quick, then slow without warning, then quick again."""

import asyncio
from collections import Counter
from statistics import median, quantiles

from benchmarks.load import PLAYERS, keep_playing
from benchmarks.support.running import check_conduct, running
from tests.support.loopback.messages import has_picture
from tests.support.loopback.network import NETWORKS
from tests.support.loopback.payloads import Json
from tests.support.loopback.players import Party
from tests.support.loopback.process import BLACKJACK
from tests.support.loopback.reading import dealer

TABLES, THINK_SECONDS, RAMP_SECONDS = 12, 0.8, 3
SPELLS = ("quick", "slow", "quick")


class Onlooker:
    """Counts what somebody who watched every table would see."""

    def __init__(self) -> None:
        self.seen = Counter[str]()
        self._before: dict[str, tuple[list[str], bool]] = {}

    def look(self, shown: Json) -> None:
        cards, is_pictured = now = dealer(shown), has_picture(shown)
        (earlier, was_pictured), self._before[shown["id"]] = self._before.get(shown["id"], now), now
        self.seen.update(writes=1, pictured=is_pictured, jumps=is_pictured != was_pictured)
        if earlier and cards[: len(earlier)] == earlier and (drawn := len(cards) - len(earlier)):
            self.seen.update(drawn=drawn, singly=drawn == 1)


async def measure(seconds: float) -> None:
    print(f"{TABLES} tables of {PLAYERS}; each spell lasts {seconds:g} s; waits are in bare requests")
    print("uploads  rounds  click to cards: median    95%  slowest  with a picture  came or went    dealt singly")
    async with running(BLACKJACK, TABLES) as bot:
        discord, onlooker = bot.discord, Onlooker()
        discord.messages.on_write = onlooker.look
        parties = [Party(discord, each, PLAYERS, seed, THINK_SECONDS) for seed, each in enumerate(discord.channels)]
        playing = asyncio.gather(
            *(keep_playing(each, RAMP_SECONDS * at / TABLES, seconds * len(SPELLS)) for at, each in enumerate(parties))
        )
        for spell in SPELLS:
            discord.trouble, before = NETWORKS[spell].delays(), sum(party.rounds for party in parties)
            await asyncio.sleep(seconds)
            waits = [wait / NETWORKS[spell].request_seconds for party in parties for wait in party.waits]
            seen, rounds = onlooker.seen, sum(party.rounds for party in parties) - before
            print(
                f"{spell:7}{rounds:8}{median(waits):23.2f}×{quantiles(waits, n=20)[-1]:6.2f}×{max(waits):8.1f}×"
                f"{seen['pictured'] / seen['writes']:16.0%}{seen['jumps']:14}{seen['singly']:9} of {seen['drawn']}"
            )
            for tally in (seen, *(party.waits for party in parties)):
                tally.clear()
        await playing
        for party in parties:
            await party.check_books()
        check_conduct(bot)
        shown = discord.messages
        print(f"{len(discord.unanswered())} unanswered; {shown.repeated_pictures} of {shown.pictures} uploads repeated")
        assert not discord.unanswered() and not discord.answers_with_files
