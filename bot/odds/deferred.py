"""The calls that need numpy. Each imports it only when made, so a quiet bot stays small.

The side process that grades rounds imports this module, so it must import nothing beyond the game and its odds.
"""

from collections.abc import Iterable

from bot.game.cards import Card
from bot.game.hand import Hand
from bot.game.record import Logged, Record
from bot.game.rules import Rules
from bot.game.side_bets import SideBet
from bot.odds.cells import Chart
from bot.odds.edges import Edges, side_bet_value
from bot.odds.grade import Advice, Choice, Grade, Position
from bot.odds.hi_lo import CountPlay
from bot.odds.unseen import Unseen


def round_value(rules: Rules) -> float:
    from bot.odds import openings

    return openings.round_value(rules)


def edges(rules: Rules, side_bets: Iterable[SideBet]) -> Edges:
    return Edges(round_value(rules), {bet: side_bet_value(bet, rules.decks) for bet in side_bets})


def hand_advice(hand: Hand, upcard: Card, unseen: Unseen, rules: Rules) -> Advice:
    from bot.odds import values

    return values.hand_advice(hand, upcard, unseen, rules)


def advice(position: Position, is_about_insurance: bool) -> Advice:
    from bot.odds import values

    return values.advice(position, is_about_insurance)


def judge(position: Position, logged: Logged) -> Choice | None:
    from bot.odds import review

    return review.judge(position, logged)


def choices(record: Record, seat: int) -> tuple[Choice, ...]:
    from bot.odds import review

    return review.choices(record, seat)


def grade(record: Record, seat: int, value_of_a_round: float) -> Grade:
    from bot.odds import review

    return review.grade(record, seat, value_of_a_round)


def valued_chart(rules: Rules) -> Chart:
    from bot.odds import strategy

    return strategy.valued_chart(rules)


def count_plays(chart: Chart, rules: Rules) -> tuple[CountPlay, ...]:
    from bot.odds import count_plays as plays

    return plays.count_plays(chart, rules)
