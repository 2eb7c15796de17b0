"""Asks `bot.odds` on threads of its own. numpy is imported there, when first needed, to keep a quiet bot small."""

from contextlib import suppress

from bot.features.learning.rules.hints import Request
from bot.game.cards import Card
from bot.game.hand import Hand, Move
from bot.game.record import Logged
from bot.game.rules import Rules
from bot.odds.grade import Advice, Choice, Position
from bot.odds.side_edges import Edges, side_bet_value
from bot.odds.unseen import Unseen
from bot.runtime.executor import BoundedExecutor, TooBusy
from bot.store.casinos.house import House
from bot.store.play.rounds import Play


def _hand_advice(hand: Hand, upcard: Card, unseen: Unseen, rules: Rules) -> Advice:
    from bot.odds.advice import hand_advice

    return hand_advice(hand, upcard, unseen, rules)


def _advice(asked: Request) -> Advice:
    from bot.odds.advice import advice

    return advice(asked.position, Move.INSURE in asked.moves)


def _edges(house: House) -> Edges:
    from bot.odds.edge import round_value

    return Edges(round_value(house.rules), {bet: side_bet_value(bet, house.rules.decks) for bet in house.side_bets})


def _choices(play: Play) -> tuple[Choice, ...]:
    from bot.odds.review import choices

    return choices(play.record, play.seat)


def _judged(position: Position, logged: Logged) -> Choice | None:
    from bot.odds.review import judge

    return judge(position, logged)


class Coach:
    def __init__(self) -> None:
        self._quick, self._slow = BoundedExecutor("hints", 32), BoundedExecutor("edges", 16)

    def stop(self) -> None:
        self._quick.stop()
        self._slow.stop()

    async def hint(self, asked: Request) -> Advice:
        return await self._quick.run(lambda: _advice(asked))

    async def odds(self, hand: Hand, upcard: Card, unseen: Unseen, rules: Rules) -> Advice:
        return await self._quick.run(lambda: _hand_advice(hand, upcard, unseen, rules))

    async def review(self, play: Play) -> tuple[Choice, ...]:
        return await self._quick.run(lambda: _choices(play))

    async def judge(self, position: Position, logged: Logged) -> Choice | None:
        """None too when the queue is full: the move has been made, so there is nothing to refuse."""
        with suppress(TooBusy):
            return await self._quick.run(lambda: _judged(position, logged))
        return None

    async def edges(self, house: House) -> Edges | None:
        """None when the queue is full: the rules are worth showing without them."""
        with suppress(TooBusy):
            return await self._slow.run(lambda: _edges(house))
        return None
