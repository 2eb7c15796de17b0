"""Scripted players. They know only what the table message shows, and keep their own books."""

import asyncio
import random
import re
from fractions import Fraction
from typing import NamedTuple

from tests.support.loopback import payloads
from tests.support.loopback.messages import buttons, text
from tests.support.loopback.payloads import Json
from tests.support.loopback.reading import bets_won, dealer, hands, is_insured, label, total
from tests.support.loopback.server import Discord, Interaction
from tests.support.loopback.watcher import PATIENCE_SECONDS, Sign, Watcher

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Elif", "Femi", "Gus")
START, BET = 1000, 15  # an odd bet, so that 3:2 and insurance leave half chips
PRESS_AGAIN_SECONDS = 4


class Turn(NamedTuple):
    who: Json
    hand: int
    cards: list[str]


class Party(Watcher):
    """Friends at one table under the default rules. `think` is about how many seconds each takes to decide."""

    def __init__(self, discord: Discord, channel_id: str, size: int, seed: int = 0, think: float = 0) -> None:
        super().__init__(discord, channel_id)
        self.think = think
        # Tables with the same names would share the pictures of their opening bets.
        self.players = [payloads.user(f"{name}{seed or ''}") for name in NAMES[:size]]
        self.books = {who["id"]: Fraction(START) for who in self.players}
        self.rounds = 0
        self.waits: list[float] = []  # from each move's click to the frame that shows it
        self._random = random.Random(seed)
        self._doubles: dict[tuple[str, int], Interaction] = {}
        self._insurances: dict[str, Interaction] = {}
        self._not_taken: list[Interaction] = []  # of those, as the time ran out first

    def cards(self, shown: Json) -> list[object]:
        return [dealer(shown), *(hands(shown, who) for who in self.players)]

    def turn(self, shown: Json) -> Turn | None:
        if label(shown, "Stand") or label(shown, "No insurance"):
            for who in self.players:
                for place, hand in enumerate(hands(shown, who)):
                    if hand.may_act:
                        return Turn(who, place, hand.cards)
        return None

    async def _press(self, who: Json, shown: Json, name: str, sign: Sign) -> Interaction:
        """Press until it shows, as a person would; a button's id makes a repeat harmless. Returns the first."""
        first = await self.discord.click(who, shown, name)
        for _ in range(PATIENCE_SECONDS // PRESS_AGAIN_SECONDS):
            if await self._watch(sign, PRESS_AGAIN_SECONDS):
                return first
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
        made = await self._press(turn.who, shown, move, lambda now: position(now) != before)
        self.waits.append(self.discord.messages.frame_times[self.channel_id][-1] - made.sent)
        if move == "Double":
            self._doubles[turn.who["id"], turn.hand] = made
        elif move.startswith("Insurance"):
            self._insurances[turn.who["id"]] = made

    async def play(self) -> Json:
        """Play the dealt round out, enter it in the books, and return its result."""
        while turn := self.turn(shown := await self._turn_or_result()):
            await self._decide(shown, turn)
        self._settle(shown)
        return shown

    def _settle(self, shown: Json) -> None:
        """A stake counts if the player asked for it and the table shows it."""
        for who in self.players:
            held, whose = hands(shown, who), who["id"]
            doubled = [
                at for at, hand in enumerate(held) if len(hand.cards) > 2 and self._doubles.pop((whose, at), None)
            ]
            insured = is_insured(shown, who) and bool(self._insurances.pop(whose, None))
            self.books[whose] += BET * bets_won(held, dealer(shown), doubled, insured)
        self._not_taken += [*self._doubles.values(), *self._insurances.values()]
        self._doubles, self._insurances = {}, {}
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
        for made in self._not_taken:
            assert made.replies or not made.answered, f"{made.what} was neither taken nor refused"
