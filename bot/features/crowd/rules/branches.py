"""A crowd's round: everyone has the same first two cards, and decides for themselves.

1. The round goes in steps. In each, everyone who may act chooses once. Under an ace the first is about insurance.
2. Only then are cards drawn. Everyone who needs one gets the step's first card, and whoever needs two, its second.
3. So those who have chosen alike hold the same cards. They are one branch, named by its path: a letter for each move.

No card is seen before the choice that draws it, so each player's round is an ordinary one.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.exhaustive import covering
from bot.game.cards import Card, is_natural
from bot.game.chips import CHIP
from bot.game.drawing import after_move, dealers_hand, insured, next_decision
from bot.game.hand import Hand, Move, Seat
from bot.game.round import Decision, IllegalMove, Phase
from bot.game.rules import Rules

# Paths are stored, so these letters are part of the format.
LETTERS = covering(
    Move,
    {
        Move.HIT: "h",
        Move.STAND: "s",
        Move.DOUBLE: "d",
        Move.SPLIT: "p",
        Move.SURRENDER: "r",
        Move.INSURE: "i",
        Move.DECLINE: "n",
    },
)
MOVES = {letter: move for move, letter in LETTERS.items()}


def crowd_rules(rules: Rules) -> Rules:
    return replace(rules, hands=min(rules.hands, 2))


class Branch(NamedTuple):
    players: int
    seat: Seat  # on a bet of one chip
    hand: int = 0
    moves: tuple[Move, ...] = ()  # none once it is finished
    made: tuple[Decision, ...] = ()
    drawn: tuple[Card, ...] = ()  # since the deal

    def seat_for(self, bet: int) -> Seat:
        times, seat = bet // CHIP, self.seat
        hands = tuple(hand._replace(stake=hand.stake * times) for hand in seat.hands)
        return Seat(bet, hands, seat.insurance * times, seat.even_money)


class CrowdRound:
    def __init__(self, rules: Rules, players: int, card_at: Callable[[int], Card]) -> None:
        """Deal the first cards. `card_at(n)` is the round's nth card out of the shoe, from 0."""
        self.rules, self._card_at = rules, card_at
        self.cards: list[Card] = []
        first, upcard, second = self._draw(), self._draw(), self._draw()
        self.dealer: tuple[Card, ...] = (upcard, self._draw()) if rules.peek else (upcard,)
        self._deal = tuple(self.cards)
        offer = (Move.INSURE, Move.DECLINE) if upcard.rank == "A" else ()
        self.branches = {"": Branch(players, Seat(CHIP, (Hand((first, second), CHIP),)), moves=offer)}
        self.phase = Phase.INSURANCE
        self._go_on()

    @property
    def acting(self) -> dict[str, Branch]:
        return {path: branch for path, branch in self.branches.items() if branch.moves}

    @property
    def move_of_the_silent(self) -> Move:
        return Move.DECLINE if self.phase is Phase.INSURANCE else Move.STAND

    def step(self, chosen: Mapping[str, int]) -> None:
        """Play one step. `chosen` counts the acting players by their path, with the letter that they add to it."""
        acting, start = self.acting, len(self.cards)
        if sum(chosen.values()) != sum(branch.players for branch in acting.values()):
            raise ValueError("a step needs one choice from everyone who may act")
        self.branches = {path: branch for path, branch in self.branches.items() if path not in acting}
        for path, players in chosen.items():
            self.branches[path] = self._moved(acting[path[:-1]], MOVES[path[-1]], start)._replace(players=players)
        self._go_on()

    def cards_of(self, branch: Branch) -> tuple[Card, ...]:
        """Return the shoe that would deal this branch's round to one seat at an ordinary table."""
        return (*self._deal, *branch.drawn, *self.dealer[1 + self.rules.peek :])

    def _draw(self) -> Card:
        self.cards.append(self._card_at(len(self.cards)))
        return self.cards[-1]

    def _moved(self, branch: Branch, move: Move, start: int) -> Branch:
        decision, seat, drawn = Decision(0, branch.hand, move), branch.seat, list[Card]()

        def draw() -> Card:
            nth = start + len(drawn)
            drawn.append(self.cards[nth] if nth < len(self.cards) else self._draw())
            return drawn[-1]

        if move not in branch.moves:
            raise IllegalMove(decision)
        made = (*branch.made, decision)
        if move.is_about_insurance:
            return Branch(branch.players, insured(seat, self.rules) if move is Move.INSURE else seat, made=made)
        hands, hand, moves = next_decision(
            after_move(seat.hands, branch.hand, move, draw), branch.hand, self.rules, draw
        )
        return Branch(branch.players, seat._replace(hands=hands), hand, moves, made, (*branch.drawn, *drawn))

    def _go_on(self) -> None:
        if self.phase is Phase.INSURANCE and not self.acting:
            self.phase = Phase.PLAY
            for path, branch in self.branches.items() if not is_natural(self.dealer) else ():
                _, _, moves = next_decision(branch.seat.hands, 0, self.rules, self._draw)
                self.branches[path] = branch._replace(moves=moves)
        if not self.acting:
            self.phase = Phase.OVER
            seats = [branch.seat for branch in self.branches.values()]
            self.dealer = dealers_hand(self.dealer, seats, self.rules, self._draw)
