"""Grades decisions against a fresh shoe, so that nobody has to count cards to be right."""

from bot.game.hand import Move
from bot.game.record import Logged, Record
from bot.game.round import Phase, Round
from bot.odds.edge import round_value
from bot.odds.grade import Choice, Grade
from bot.odds.side_edges import side_bet_value
from bot.odds.unseen import NotInShoe, ShoeTooShort, full_shoe, insurance_value, without
from bot.odds.values import fresh_values


def _values(game: Round, logged: Logged) -> dict[Move, float]:
    seat, upcard = game.seats[logged.seat], game.dealer[0]
    hand = seat.hands[logged.hand]
    if game.phase is Phase.INSURANCE:
        unseen = without(full_shoe(game.rules.decks), (*hand.cards, upcard))
        values = {Move.DECLINE: 0.0, Move.INSURE: insurance_value(unseen)}
    else:
        values = fresh_values(hand, upcard, game.rules, len(seat.hands))
    return {move: value for move, value in values.items() if not (logged.short and seat.cost(move, game.rules))}


def choices(record: Record, at: int) -> tuple[Choice, ...]:
    """Each decision of one seat that had an alternative."""
    game, made = record.dealt_again(), []
    for logged in record.log:
        try:
            values = _values(game, logged) if logged.seat == at else {}
        except (NotInShoe, ShoeTooShort):  # a hand from a shoe that ran dry may be one that no fresh shoe holds
            values = {}
        if len(values) > 1:
            seat = game.seats[at]
            best = max(values, key=lambda move: (values[move], move is logged.move))
            cost = (values[best] - values[logged.move]) * seat.bet
            hand = seat.hands[logged.hand]
            made.append(Choice(hand, game.dealer[0], logged.move, best, cost, logged.hinted, logged.forced))
        game.decide(logged.decision)
    return tuple(made)


def grade(record: Record, at: int) -> Grade:
    sides = sum(side.stake * side_bet_value(side.bet, record.rules.decks) for side in record.sides[at])
    return Grade(choices(record, at), record.net(at), record.seats[at].bet * round_value(record.rules) + sides)
