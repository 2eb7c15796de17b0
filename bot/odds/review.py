"""Grades decisions against a fresh shoe, so that nobody has to count cards to be right."""

from bot.game.cards import Card
from bot.game.hand import Move, Seat
from bot.game.record import Logged, Record
from bot.game.rules import Rules
from bot.odds.edge import round_value
from bot.odds.grade import Choice, Grade
from bot.odds.side_edges import side_bet_value
from bot.odds.unseen import NotInShoe, ShoeTooShort, full_shoe, insurance_value, without
from bot.odds.values import fresh_values


def _values(seat: Seat, logged: Logged, upcard: Card, rules: Rules) -> dict[Move, float]:
    hand = seat.hands[logged.hand]
    try:
        if logged.move.is_about_insurance:
            unseen = without(full_shoe(rules.decks), (*hand.cards, upcard))
            values = {Move.DECLINE: 0.0, Move.INSURE: insurance_value(unseen)}
        else:
            values = fresh_values(hand, upcard, rules, len(seat.hands))
    except (NotInShoe, ShoeTooShort):  # a hand from a shoe that ran dry may be one that no fresh shoe holds
        return {}
    return values


def choices(record: Record, at: int) -> tuple[Choice, ...]:
    """Each decision of one seat that had an alternative."""
    upcard, made = record.dealer[0], []
    for logged, seats in zip(record.log, record.positions(), strict=False):
        values = _values(seats[at], logged, upcard, record.rules) if logged.seat == at else {}
        if len(values) > 1 and logged.move in values:
            ranked = sorted(values, key=lambda move: (values[move], move is logged.move), reverse=True)
            best = next(move for move in ranked if not (logged.short and seats[at].cost(move, record.rules)))
            cost = (values[best] - values[logged.move]) * seats[at].bet
            hand, too_dear = seats[at].hands[logged.hand], None if best is ranked[0] else ranked[0]
            made.append(Choice(hand, upcard, logged.move, best, cost, logged.hinted, logged.forced, too_dear))
    return tuple(made)


def grade(record: Record, at: int) -> Grade:
    sides = sum(side.stake * side_bet_value(side.bet, record.rules.decks) for side in record.sides[at])
    return Grade(choices(record, at), record.net(at), record.seats[at].bet * round_value(record.rules) + sides)
