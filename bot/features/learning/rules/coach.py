"""Works out hints, reviews and house edges on threads of their own, so that no table waits for them."""

from contextlib import suppress

from bot.features.learning.rules.hints import Request
from bot.game.cards import Card
from bot.game.hand import Hand, Move
from bot.game.record import Logged
from bot.game.rules import Rules
from bot.odds import deferred
from bot.odds.edges import Edges
from bot.odds.grade import Advice, Choice, Position
from bot.odds.unseen import Unseen
from bot.runtime.executor import BoundedExecutor, TooBusy
from bot.store.casinos.house import House
from bot.store.play.rounds import Play

MAX_WAITING_HINTS, MAX_WAITING_EDGES = 32, 16


class Coach:
    def __init__(self) -> None:
        self._quick, self._slow = (
            BoundedExecutor("hints", MAX_WAITING_HINTS),
            BoundedExecutor("edges", MAX_WAITING_EDGES),
        )

    def stop(self) -> None:
        self._quick.stop()
        self._slow.stop()

    async def hint(self, asked: Request) -> Advice:
        return await self._quick.run(lambda: deferred.advice(asked.position, Move.INSURE in asked.moves))

    async def odds(self, hand: Hand, upcard: Card, unseen: Unseen, rules: Rules) -> Advice:
        return await self._quick.run(lambda: deferred.hand_advice(hand, upcard, unseen, rules))

    async def review(self, play: Play) -> tuple[Choice, ...]:
        return await self._quick.run(lambda: deferred.choices(play.record, play.seat))

    async def judge(self, position: Position, logged: Logged) -> Choice | None:
        """Grade a move, or return None if it had no alternative or the queue is full.

        The move has been made, so there is nothing to refuse.
        """
        with suppress(TooBusy):
            return await self._quick.run(lambda: deferred.judge(position, logged))
        return None

    async def edges(self, house: House) -> Edges | None:
        """Work out the house's edges, or return None if the queue is full: the rules are worth showing anyway."""
        with suppress(TooBusy):
            return await self._slow.run(lambda: deferred.edges(house.rules, house.side_bets))
        return None
