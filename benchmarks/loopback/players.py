"""Scripted players. They know only what the table message shows, and keep their own books."""

import asyncio
import random
import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from benchmarks.loopback import payloads
from benchmarks.loopback.messages import buttons, text
from benchmarks.loopback.payloads import Json
from benchmarks.loopback.reading import bets_won, dealer, hands, label, total
from benchmarks.loopback.server import Discord

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Elif", "Femi", "Gus")
START, BET = 1000, 15  # an odd bet, so that 3:2 and insurance leave half chips
PATIENCE_SECONDS = 60
PRESS_AGAIN_SECONDS = 4

Sign = Callable[[Json], object]


class Turn(NamedTuple):
    who: Json
    hand: int
    cards: list[str]


class Party:
    """Friends at one table under the default rules. `think` is about how many seconds each takes to decide."""

    def __init__(self, discord: Discord, channel_id: str, size: int, seed: int = 0, think: float = 0) -> None:
        self.discord, self.channel_id, self.think = discord, channel_id, think
        self.players = [payloads.user(name) for name in NAMES[:size]]
        self.books = {who["id"]: Fraction(START) for who in self.players}
        self.rounds = 0
        self.waits: list[float] = []  # from each move's click to the frame that shows it
        self._random = random.Random(seed)
        self._doubled: set[tuple[str, int]] = set()
        self._insured: set[str] = set()

    def table(self) -> Json | None:
        messages = self.discord.messages
        posted = (messages.by_id[each] for each in reversed(messages.public[self.channel_id]))
        return next((shown for shown in posted if "Dealer" in text(shown)), None)

    def cards(self, shown: Json) -> list[object]:
        return [dealer(shown), *(hands(shown, who) for who in self.players)]

    def turn(self, shown: Json) -> Turn | None:
        if label(shown, "Stand") or label(shown, "No insurance"):
            for who in self.players:
                for place, hand in enumerate(hands(shown, who)):
                    if hand.may_act:
                        return Turn(who, place, hand.cards)
        return None

    async def _watch(self, sign: Sign, seconds: float) -> Json | None:
        changed = self.discord.messages.changed[self.channel_id]
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not ((shown := self.table()) and sign(shown)):
                    changed.clear()
                    await changed.wait()
                return shown
        return None

    def _stuck(self, what: str) -> AssertionError:
        return AssertionError(f"the table is stuck, waiting for {what}: {(last := self.table()) and text(last)!r}")

    async def see(self, sign: Sign, what: str) -> Json:
        if not (shown := await self._watch(sign, PATIENCE_SECONDS)):
            raise self._stuck(what)
        return shown

    async def _press(self, who: Json, shown: Json, name: str, sign: Sign) -> float:
        """Press until it shows, as a person would; a button's id makes a repeat harmless. Returns the wait."""
        first = await self.discord.click(who, shown, name)
        for _ in range(PATIENCE_SECONDS // PRESS_AGAIN_SECONDS):
            if await self._watch(sign, PRESS_AGAIN_SECONDS):
                return self.discord.messages.written_at[self.channel_id] - first.sent
            await self.discord.click(who, shown, name)
        raise self._stuck(f"the result of {name}")

    async def _take_seat(self, who: Json) -> Json:
        await self.discord.slash(who, self.channel_id, "blackjack", bet=str(BET))
        return await self.see(lambda now: f"<@{who['id']}>" in text(now), "a seat")

    async def sit(self) -> None:
        """Open the table, bet and deal."""
        for who in self.players:
            shown = await self._take_seat(who)
        if not dealer(shown):  # or the betting time ran out first
            await self._press(self.players[0], shown, "Deal", dealer)

    async def rebet(self) -> None:
        shown = await self.see(lambda now: label(now, "Rebet"), "a Rebet button")
        for who in self.players:
            await asyncio.sleep(self.think * self._random.random())
            await self.discord.click(who, shown, "Rebet")
        await self.see(lambda now: buttons(now).get("Rebet") != buttons(shown)["Rebet"], "the next deal")

    async def _turn_or_result(self) -> Json:
        return await self.see(lambda now: self.turn(now) or label(now, "Rebet"), "a turn or the result")

    async def reach_a_turn(self) -> Json:
        """From a deal, go on until someone has a decision to make; blackjacks can end a round with none."""
        while not self.turn(shown := await self._turn_or_result()):
            self._settle(shown)
            await self.rebet()
        return shown

    def _choose(self, shown: Json, cards: list[str]) -> str:
        feels_lucky = self._random.random() < 0.5
        if decline := label(shown, "No insurance"):
            return (feels_lucky and label(shown, "Insurance")) or decline
        double = feels_lucky and total(cards) < 13 and label(shown, "Double")
        return label(shown, "Split") or double or ("Hit" if total(cards) < 16 else "Stand")

    async def _decide(self, shown: Json, turn: Turn) -> None:
        def position(now: Json) -> object:
            return hands(now, turn.who), label(now, "No insurance")

        assert len(dealer(shown)) == 1, "the hole card shows while a player may act"
        await asyncio.sleep(self.think * (0.5 + self._random.random()))
        move, before = self._choose(shown, turn.cards), position(shown)
        if move == "Double":
            self._doubled.add((turn.who["id"], turn.hand))
        elif move.startswith("Insurance"):
            self._insured.add(turn.who["id"])
        self.waits.append(await self._press(turn.who, shown, move, lambda now: position(now) != before))

    async def play(self) -> Json:
        """Play the dealt round out, enter it in the books, and return its result."""
        while turn := self.turn(shown := await self._turn_or_result()):
            await self._decide(shown, turn)
        self._settle(shown)
        return shown

    def _settle(self, shown: Json) -> None:
        for who in self.players:
            doubled = {place for whose, place in self._doubled if whose == who["id"]}
            self.books[who["id"]] += BET * bets_won(
                hands(shown, who), dealer(shown), doubled, who["id"] in self._insured
            )
        self._doubled, self._insured = set(), set()
        self.rounds += 1

    async def balance(self, who: Json) -> Fraction:
        made = await self.discord.slash(who, self.channel_id, "balance")

        def said() -> str:
            return "".join(text(self.discord.messages.by_id[each]) for each in made.replies)

        await self.see(lambda _: said(), "the answer to /balance")
        number = re.search(r"\d[\d,]*(\.\d+)?", said())
        assert number, f"/balance showed no number: {said()!r}"
        return Fraction(number[0].replace(",", ""))

    async def check_books(self) -> None:
        """Between rounds, /balance must agree with the cards that were on show, to the half chip."""
        for who in self.players:
            has, owed = await self.balance(who), self.books[who["id"]]
            assert has == owed, f"/balance says {float(has)}; the cards on show make it {float(owed)}"
