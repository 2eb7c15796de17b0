"""A player's hands, and the one function that says which moves they may make."""

from enum import StrEnum
from typing import NamedTuple, assert_never

from bot.game.cards import Card, count, is_natural
from bot.game.rules import Rules


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"

    @property
    def is_about_insurance(self) -> bool:
        return self in (Move.INSURE, Move.DECLINE)


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    stake: int
    from_split: bool = False
    ended_by: Move | None = None  # stand, double or surrender

    @property
    def total(self) -> int:
        return count(self.cards)[0]

    @property
    def is_soft(self) -> bool:
        return count(self.cards)[1]

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def is_blackjack(self) -> bool:
        return is_natural(self.cards) and not self.from_split

    def is_charlie(self, rules: Rules) -> bool:
        return len(self.cards) == rules.charlie and not self.is_bust

    def plus(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), self.stake, self.from_split, self.ended_by)


class Seat(NamedTuple):
    """One player's part in a round."""

    bet: int
    hands: tuple[Hand, ...]
    insurance: int = 0  # the chips staked on it
    even_money: bool = False

    @property
    def staked(self) -> int:
        return self.insurance + sum(hand.stake for hand in self.hands)

    def is_offered_even_money(self, rules: Rules) -> bool:
        """Tell whether the seat holds a blackjack that pays 3:2.

        Insuring one wins a bet whatever the dealer has, so it needs no further chips.
        """
        return rules.blackjack == "3:2" and self.hands[0].is_blackjack

    def cost(self, move: Move, rules: Rules) -> int:
        """Return the further chips that a move puts on the table."""
        match move:
            case Move.HIT | Move.STAND | Move.SURRENDER | Move.DECLINE:
                return 0
            case Move.DOUBLE | Move.SPLIT:
                return self.bet
            case Move.INSURE:
                return 0 if self.is_offered_even_money(rules) else self.bet // 2
            case _:
                assert_never(move)

    def too_dear(self, moves: tuple[Move, ...], has: int, rules: Rules) -> tuple[Move, ...]:
        """Return those of the moves that cost more than the player has."""
        return tuple(move for move in moves if self.cost(move, rules) > has)


def legal_moves(hand: Hand, rules: Rules, hands_held: int = 1) -> tuple[Move, ...]:
    """Return the moves that a hand of two or more cards may make, which is none once it is finished."""
    cards = hand.cards
    total, soft = count(cards)
    if hand.ended_by or total >= 21 or len(cards) == rules.charlie:
        return ()
    if len(cards) > 2:
        return Move.HIT, Move.STAND
    splits = cards[0].points == cards[1].points and hands_held < rules.hands
    if hand.from_split and cards[0].rank == "A":
        return (Move.STAND, Move.SPLIT) if splits and rules.resplit_aces else ()
    moves = [Move.HIT, Move.STAND]
    if rules.doubles_on(total, soft) and (rules.das or not hand.from_split):
        moves.append(Move.DOUBLE)
    if splits:
        moves.append(Move.SPLIT)
    if rules.surrender == "late" and not hand.from_split:
        moves.append(Move.SURRENDER)
    return tuple(moves)
