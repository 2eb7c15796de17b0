"""Grades decisions. Nobody has to count cards to be right, and nobody who does is called wrong for it."""

from bot.game.hand import Move
from bot.game.record import Logged, Record
from bot.odds.edges import side_bet_value
from bot.odds.grade import Choice, Grade, Position
from bot.odds.unseen import NotInShoe, ShoeTooShort, full_shoe, insurance_moves, without
from bot.odds.values import advice, fresh_values


def _fresh(at: Position, is_about_insurance: bool) -> dict[Move, float]:
    try:
        if is_about_insurance:
            unseen = without(full_shoe(at.rules.decks), (*at.held.cards, at.upcard))
            return insurance_moves(unseen)
        return fresh_values(at.held, at.upcard, at.rules, len(at.seat.hands))
    except (NotInShoe, ShoeTooShort):  # a hand from a shoe that ran dry may be one that no fresh shoe holds
        return {}


def _marked(at: Position, logged: Logged, values: dict[Move, float]) -> Choice:
    ranked = sorted(values, key=lambda move: (values[move], move is logged.move), reverse=True)
    best = next(move for move in ranked if not (logged.short and at.seat.cost(move, at.rules)))
    cost, too_dear = (values[best] - values[logged.move]) * at.seat.bet, None if best is ranked[0] else ranked[0]
    return Choice(
        at.held, at.upcard, logged.move, best, cost, logged.hinted, logged.forced, too_dear, alone=logged.alone
    )


def judge(at: Position, logged: Logged) -> Choice | None:
    """Grade one decision, or return None if it had no alternative.

    A move made after a hint is held to what the hint showed.
    """
    values = _fresh(at, logged.move.is_about_insurance)
    if len(values) < 2 or logged.move not in values:
        return None
    usual = _marked(at, logged, values)
    if at.discards is None or logged.forced or (usual.is_accurate and not logged.hinted):
        return usual
    exact = _marked(at, logged, advice(at, logged.move.is_about_insurance).values)
    if exact.is_accurate or (usual.is_mistake and not exact.is_mistake):
        return exact._replace(by_the_count=not usual.is_accurate)
    return exact if logged.hinted else usual


def choices(record: Record, seat: int) -> tuple[Choice, ...]:
    """Grade each decision of one seat that had an alternative."""
    upcard, made = record.dealer[0], []
    for logged, seats in zip(record.log, record.positions(), strict=False):
        if logged.seat == seat:
            on_table = [upcard, *(card for each in seats for hand in each.hands for card in hand.cards)]
            made.append(
                judge(Position(record.rules, seats[seat], logged.hand, upcard, on_table, record.discards), logged)
            )
    return tuple(filter(None, made))


def grade(record: Record, at: int, round_value: float) -> Grade:
    """Grade the seat at this index. `round_value` must be that of the record's rules."""
    sides = sum(side.stake * side_bet_value(side.bet, record.rules.decks) for side in record.sides[at])
    return Grade(choices(record, at), record.net(at), record.seats[at].bet * round_value + sides)
