"""What each move is worth, for the cards that are really left."""

from contextlib import suppress

from bot.game.cards import Card
from bot.game.hand import Hand
from bot.game.rules import Rules
from bot.odds.grade import Advice, Position
from bot.odds.unseen import NotInShoe, ShoeTooShort, Unseen, bust_chance, full_shoe, insurance_moves, without
from bot.odds.values import move_values


def hand_advice(hand: Hand, upcard: Card, unseen: Unseen, rules: Rules, hands_held: int = 1) -> Advice:
    return Advice(move_values(hand, upcard, unseen, rules, hands_held), bust_chance(hand, upcard, unseen, rules))


def _from(unseen: Unseen, at: Position, is_about_insurance: bool) -> Advice:
    if is_about_insurance:
        return Advice(insurance_moves(unseen), unseen[-1] / sum(unseen))
    return hand_advice(at.held, at.upcard, unseen, at.rules, len(at.seat.hands))


def advice(at: Position, is_about_insurance: bool) -> Advice:
    """Where the shoe may run dry in this round, its discards are counted as unseen again, and the advice says so."""
    pack = full_shoe(at.rules.decks)
    if at.discards:
        with suppress(NotInShoe, ShoeTooShort):
            undealt = tuple(held - gone for held, gone in zip(pack, at.discards, strict=True))
            return _from(without(undealt, at.on_table), at, is_about_insurance)
    with suppress(NotInShoe, ShoeTooShort):
        return _from(without(pack, at.on_table), at, is_about_insurance)._replace(is_exact=False)
    return _from(pack, at, is_about_insurance)._replace(is_exact=False)
