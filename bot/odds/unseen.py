"""The cards that no player has seen, and the odds that follow from counting them."""

from collections.abc import Iterable

from bot.game.cards import DECK, RANKS, Card
from bot.game.hand import Hand, Move
from bot.game.payouts import INSURANCE_PAYS
from bot.game.rules import Rules

Unseen = tuple[int, ...]  # ten counts, aces to tens; the hole card is still in

POINTS = range(1, 11)

_ONE_DECK = tuple(sum(card.points == points for card in DECK) for points in POINTS)


class NotInShoe(ValueError):
    def __init__(self, card: Card, held: int) -> None:
        kind = {1: "aces", 10: "ten-value cards"}.get(card.points, f"{card.rank}s")
        super().__init__(f"too many {kind}: the shoe holds {held}")
        self.card = card


class ShoeTooShort(ValueError):
    def __init__(self, reason: str = "the unseen cards could run out before the round ends") -> None:
        super().__init__(reason)


def card_worth(points: int) -> Card:
    return Card(RANKS[points - 1])


def full_shoe(decks: int) -> Unseen:
    return tuple(decks * copies for copies in _ONE_DECK)


def without(unseen: Unseen, cards: Iterable[Card]) -> Unseen:
    left = list(unseen)
    for card in cards:
        if not left[card.points - 1]:
            raise NotInShoe(card, unseen[card.points - 1])
        left[card.points - 1] -= 1
    return tuple(left)


def blackjack_hole(up: int) -> int | None:
    """Return the points of the card that gives the dealer a blackjack under this upcard, if any does."""
    return {1: 10, 10: 1}.get(up)


def blackjack_chance(up: int, unseen: Unseen) -> float:
    """Return the chance that the dealer has a blackjack, before any peek."""
    if not any(unseen):
        raise ShoeTooShort
    hole = blackjack_hole(up)
    return unseen[hole - 1] / sum(unseen) if hole else 0.0


def play_chance(up: int, unseen: Unseen, rules: Rules) -> float:
    """Return the chance that the peek, if there is one, lets the round go on."""
    chance = 1 - blackjack_chance(up, unseen) if rules.peek else 1.0
    if not chance:
        raise ShoeTooShort("every unseen card would give the dealer a blackjack")
    return chance


def bust_chance(hand: Hand, upcard: Card, unseen: Unseen, rules: Rules) -> float:
    """Return the chance that the next card busts the hand.

    A peek rules out one kind of hole card, which makes that kind a likelier draw.
    """
    if sum(unseen) <= rules.peek:
        raise ShoeTooShort
    chance = 0.0
    for card, copies in zip(map(card_worth, POINTS), unseen, strict=True):
        if copies and hand.plus(card).is_bust:
            peek_passes = 1 - blackjack_chance(upcard.points, without(unseen, [card])) if rules.peek else 1.0
            chance += copies / sum(unseen) * peek_passes
    return min(chance / play_chance(upcard.points, unseen, rules), 1.0)


def insurance_value(unseen: Unseen) -> float:
    """Return what insuring for half a bet adds, per unit of the opening bet. Even money adds the same."""
    wins = blackjack_chance(1, unseen)
    return (wins * INSURANCE_PAYS - (1 - wins)) / 2


def insurance_moves(unseen: Unseen) -> dict[Move, float]:
    return {Move.INSURE: insurance_value(unseen), Move.DECLINE: 0.0}
