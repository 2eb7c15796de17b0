"""The exact value of each legal move, per unit of the opening bet."""

from contextlib import suppress
from functools import lru_cache
from typing import assert_never

from bot.game.cards import Card
from bot.game.hand import Hand, Move, legal_moves
from bot.game.rules import Rules, any_penetration
from bot.odds.dealer import Points
from bot.odds.grade import Advice, Position
from bot.odds.hands import hand_number
from bot.odds.nets import nets_under
from bot.odds.outlook import Outlook
from bot.odds.splits import split_value
from bot.odds.unseen import (
    NotInShoe,
    ShoeTooShort,
    Unseen,
    blackjack_chance,
    bust_chance,
    card_worth,
    full_shoe,
    insurance_moves,
    play_chance,
    without,
)


def move_values(hand: Hand, upcard: Card, unseen: Unseen, rules: Rules, hands_held: int = 1) -> dict[Move, float]:
    """Value each legal move, given that the dealer has no blackjack if they peek.

    A split counts every hand that comes of this one.
    """
    moves = legal_moves(hand, rules, hands_held)
    return _values(_points(hand), upcard.points, moves, unseen, rules, hands_held)


def fresh_values(hand: Hand, upcard: Card, rules: Rules, hands_held: int = 1) -> dict[Move, float]:
    """Value each legal move from a full shoe, less the hand and the upcard."""
    moves = legal_moves(hand, rules, hands_held)
    held = hands_held if Move.SPLIT in moves else 1
    return dict(zip(moves, _fresh(_points(hand), upcard.points, moves, any_penetration(rules), held), strict=True))


def values_within(
    outlook: Outlook, cards: Points, up: int, moves: tuple[Move, ...], unseen: Unseen, rules: Rules, hands_held: int = 1
) -> dict[Move, float]:
    """Value the moves from an outlook that reaches this hand, so that many hands can share one."""
    row, goes_on = outlook.row(hand_number(cards)), play_chance(up, unseen, rules)

    def value_of(move: Move) -> float:
        match move:
            case Move.HIT:
                return float(outlook.hit[row] / goes_on)
            case Move.STAND:
                return float(outlook.stand[row] / goes_on)
            case Move.DOUBLE:
                return float(outlook.double[row] / goes_on)
            case Move.SPLIT:
                return float(split_value(cards[0], up, unseen, rules, hands_held) / goes_on)
            case Move.SURRENDER:
                return nets_under(rules).surrender.expected(0 if rules.peek else blackjack_chance(up, unseen))
            case Move.INSURE | Move.DECLINE:
                raise ValueError("insurance is valued by insurance_moves")
            case _:
                assert_never(move)

    return {move: value_of(move) for move in moves}


def _points(hand: Hand) -> Points:
    return tuple(sorted(card.points for card in hand.cards))


@lru_cache(maxsize=4096)
def _fresh(cards: Points, up: int, moves: tuple[Move, ...], rules: Rules, hands_held: int) -> tuple[float, ...]:
    unseen = without(full_shoe(rules.decks), map(card_worth, (*cards, up)))
    return tuple(_values(cards, up, moves, unseen, rules, hands_held).values())


def _values(
    cards: Points, up: int, moves: tuple[Move, ...], unseen: Unseen, rules: Rules, hands_held: int
) -> dict[Move, float]:
    if not moves:
        return {}
    return values_within(Outlook(hand_number(cards), up, unseen, rules), cards, up, moves, unseen, rules, hands_held)


def hand_advice(hand: Hand, upcard: Card, unseen: Unseen, rules: Rules, hands_held: int = 1) -> Advice:
    return Advice(move_values(hand, upcard, unseen, rules, hands_held), bust_chance(hand, upcard, unseen, rules))


def _advice_from(unseen: Unseen, at: Position, is_about_insurance: bool) -> Advice:
    if is_about_insurance:
        return Advice(insurance_moves(unseen), unseen[-1] / sum(unseen))
    return hand_advice(at.held, at.upcard, unseen, at.rules, len(at.seat.hands))


def advice(at: Position, is_about_insurance: bool) -> Advice:
    """Value the moves for the cards that are really left.

    Where the shoe may run dry in this round, its discards count as unseen again, and the advice is marked inexact.
    """
    pack = full_shoe(at.rules.decks)
    if at.discards:
        with suppress(NotInShoe, ShoeTooShort):
            undealt = tuple(held - gone for held, gone in zip(pack, at.discards, strict=True))
            return _advice_from(without(undealt, at.on_table), at, is_about_insurance)
    with suppress(NotInShoe, ShoeTooShort):
        return _advice_from(without(pack, at.on_table), at, is_about_insurance)._replace(is_exact=False)
    return _advice_from(pack, at, is_about_insurance)._replace(is_exact=False)
