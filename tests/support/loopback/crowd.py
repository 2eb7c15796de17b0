"""A scripted crowd. It knows only what the table message shows, and keeps its own books.

Nobody splits, so each player's hand is the start of the longest one on show.
"""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from tests.support.loopback import payloads
from tests.support.loopback.messages import buttons, text
from tests.support.loopback.payloads import Json
from tests.support.loopback.players import BET, START
from tests.support.loopback.reading import Hand, bets_won, crowd_hands, dealer, label
from tests.support.loopback.server import Discord, Interaction
from tests.support.loopback.watcher import Watcher

BURST_SECONDS = 5
MOVES = ("Hit", "Stand", "Double")


@dataclass
class Member:
    who: Json
    chips: Fraction = Fraction(START)
    moves: list[str] = field(default_factory=list)  # in this round

    @property
    def cards_held(self) -> int:
        return 2 + self.moves.count("Hit") + self.moves.count("Double")

    def may_act(self, hands: list[Hand]) -> bool:
        is_done = "Stand" in self.moves or "Double" in self.moves
        return not is_done and any(hand.may_act and len(hand.cards) == self.cards_held for hand in hands)

    def settle(self, longest: list[str], house: list[str]) -> None:
        doubled, insured = [0] * ("Double" in self.moves), any(move.startswith("Insurance") for move in self.moves)
        self.chips += BET * bets_won([Hand(longest[: self.cards_held], False)], house, doubled, insured)
        self.moves = []


def open_step(shown: Json) -> str | None:
    """What tells one step from the next, while there is a choice to make."""
    return buttons(shown).get("No insurance") or buttons(shown).get("Stand")


class Crowd(Watcher):
    """Whatever its members do, each does at a random moment within the same five seconds."""

    def __init__(self, discord: Discord, channel_id: str, size: int, seed: int = 0) -> None:
        super().__init__(discord, channel_id)
        self.members = [Member(payloads.user(f"Player {number}")) for number in range(size)]
        self.rounds = 0
        self._random = random.Random(seed)

    async def _burst(
        self, members: Sequence[Member], act: Callable[[Member], Awaitable[Interaction]]
    ) -> list[Interaction]:
        began, made = time.perf_counter(), []
        moments = sorted(BURST_SECONDS * self._random.random() for _ in members)
        for member, moment in zip(self._random.sample(members, len(members)), moments, strict=True):
            if (early := began + moment - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            made.append(await act(member))
        return made

    async def open(self) -> None:
        await self.discord.slash(self.members[0].who, self.channel_id, "crowd")
        await self.see(bool, "the table")

    async def _bet_by_command(self, member: Member) -> Interaction:
        return await self.discord.slash(member.who, self.channel_id, "crowd", bet=str(BET))

    async def bet(self) -> list[Interaction]:
        """With the command at first, and then with Rebet."""
        if not self.rounds:
            return await self._burst(self.members, self._bet_by_command)
        shown = await self.see(lambda now: label(now, "Rebet"), "a Rebet button")
        return await self._burst(self.members, lambda member: self.discord.click(member.who, shown, "Rebet"))

    async def see_all_bets(self) -> Json:
        return await self.see(lambda now: f"{len(self.members):,} players have bet" in text(now), "every bet")

    async def see_past(self, step: str | None, old_rebet: str | None) -> Json:
        def has_moved_on(now: Json) -> bool:
            return open_step(now) not in (None, step) or buttons(now).get("Rebet") not in (None, old_rebet)

        return await self.see(has_moved_on, "a step or the result")

    async def answer_to_one_more(self) -> str:
        made = await self._bet_by_command(Member(payloads.user("Latecomer")))

        def said() -> str:
            return "".join(text(self.discord.messages.by_id[each]) for each in made.replies)

        await self.see(lambda _: said(), "the answer to one more player")
        return said()

    async def choose(self, shown: Json) -> list[Interaction]:
        offered = buttons(shown)
        moves = [each for each in offered if each in MOVES or "insurance" in each.lower()]

        async def choose(member: Member) -> Interaction:
            member.moves.append(self._random.choice(moves))
            return await self.discord.click(member.who, shown, member.moves[-1])

        hands = crowd_hands(shown)
        return await self._burst([member for member in self.members if member.may_act(hands)], choose)

    def settle(self, result: Json) -> None:
        longest, house = max((hand.cards for hand in crowd_hands(result)), key=len), dealer(result)
        for member in self.members:
            member.settle(longest, house)
        self.rounds += 1
