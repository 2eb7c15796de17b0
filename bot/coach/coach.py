"""Asks `bot.odds` on threads of its own. numpy is imported there, when first needed, to keep a quiet bot small."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.hand import Hand, Move
from bot.game.rules import Rules
from bot.game.side_bets import SideBet
from bot.odds.grade import Choice, Grade
from bot.odds.side_edges import side_bet_value
from bot.odds.unseen import NotInShoe, ShoeTooShort, Unseen, bust_chance, full_shoe, insurance_value, without
from bot.runtime.executor import BoundedExecutor, TooBusy
from bot.store import rounds, stats
from bot.store.database import Database
from bot.store.house import House
from bot.store.ledger import Account
from bot.store.rounds import Play
from bot.store.transactions import Txn
from bot.tables.hints import Question

log = logging.getLogger(__name__)

Chart = Sequence[tuple[str, str, Sequence[str]]]
GRADED_AT_ONCE = 25


class Advice(NamedTuple):
    values: dict[Move, float]  # in opening bets
    chance: float  # of busting on the next card or, for insurance, of a dealer's blackjack
    is_exact: bool = True


class Edges(NamedTuple):
    """The player's mean net for each chip bet."""

    game: float
    sides: dict[SideBet, float]


def _hand_advice(hand: Hand, upcard: Card, unseen: Unseen, rules: Rules, hands_held: int = 1) -> Advice:
    from bot.odds.values import move_values

    return Advice(move_values(hand, upcard, unseen, rules, hands_held), bust_chance(hand, upcard, unseen, rules))


def _advice(asked: Question) -> Advice:
    """Where the shoe may run dry in this round, its discards are counted as unseen again, and the hint says so."""
    pack = full_shoe(asked.rules.decks)
    with suppress(NotInShoe, ShoeTooShort):
        return _advice_without(asked, without(pack, [*asked.discards, *asked.on_table]))
    with suppress(NotInShoe, ShoeTooShort):
        return _advice_without(asked, without(pack, asked.on_table))._replace(is_exact=False)
    return _advice_without(asked, pack)._replace(is_exact=False)


def _advice_without(asked: Question, unseen: Unseen) -> Advice:
    if Move.INSURE in asked.moves:
        return Advice({Move.INSURE: insurance_value(unseen), Move.DECLINE: 0.0}, unseen[-1] / sum(unseen))
    return _hand_advice(asked.seat.hands[asked.hand], asked.upcard, unseen, asked.rules, len(asked.seat.hands))


def _edges(house: House) -> Edges:
    from bot.odds.edge import round_value

    return Edges(round_value(house.rules), {bet: side_bet_value(bet, house.rules.decks) for bet in house.side_bets})


def _chart(rules: Rules) -> Chart:
    from bot.odds.chart import strategy_chart

    return strategy_chart(rules)


def _choices(play: Play) -> tuple[Choice, ...]:
    from bot.odds.review import choices

    return choices(play.record, play.seat)


def _grade(play: Play) -> Grade:
    from bot.odds.review import grade

    try:
        return grade(play.record, play.seat)
    except Exception:
        log.exception("server=%d channel=%d round=%d cannot be graded", play.guild_id, play.channel_id, play.number)
        return Grade((), 0, 0)  # or it would come up again in every batch


def _add_grades(tx: Txn, plays: list[Play], grades: list[Grade]) -> None:
    for play, grade in zip(plays, grades, strict=True):
        stats.add_grade(tx, play.guild_id, play.user_id, play.round_id, grade)


class Coach:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._quick, self._slow, self._background = (
            BoundedExecutor("hints", 32),
            BoundedExecutor("edges", 16),
            BoundedExecutor("grades", 1),
        )

    def stop(self) -> None:
        for executor in (self._quick, self._slow, self._background):
            executor.stop()

    async def hint(self, asked: Question) -> Advice:
        return await self._quick.run(lambda: _advice(asked))

    async def odds(self, hand: Hand, upcard: Card, unseen: Unseen, rules: Rules) -> Advice:
        return await self._quick.run(lambda: _hand_advice(hand, upcard, unseen, rules))

    async def review(self, play: Play) -> tuple[Choice, ...]:
        return await self._quick.run(lambda: _choices(play))

    async def edges(self, house: House) -> Edges | None:
        """None when the queue is full: the rules are worth showing without them."""
        with suppress(TooBusy):
            return await self._slow.run(lambda: _edges(house))
        return None

    async def chart(self, rules: Rules) -> Chart:
        return await self._slow.run(lambda: _chart(rules))

    async def catch_up(self, on: Account | None = None) -> None:
        """Grade the rounds that are waiting: one player's, or everyone's."""
        executor = self._slow if on else self._background
        with suppress(TooBusy):
            while plays := await self._database.read(rounds.ungraded, GRADED_AT_ONCE, on):
                grades = await executor.run(lambda: [_grade(play) for play in plays])
                await self._database.run_slice(_add_grades, plays, grades)
