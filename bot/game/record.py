"""A finished round as it is stored: whole, so that history never depends on a later engine, and with no names."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.hand import Move, Seat
from bot.game.payouts import Payout
from bot.game.round import Decision, Round
from bot.game.rules import Rules
from bot.game.side_bets import SideBet, SideWin


class Stakes(StrEnum):
    """What a round is played for."""

    CHIPS = "chips"
    PRACTICE = "practice"
    TOURNAMENT = "tournament"


class Logged(NamedTuple):
    """A decision in the journal, with what a fair review of it needs."""

    seat: int
    hand: int
    move: Move
    forced: bool = False  # made for the player, who had left or run out of time
    hinted: bool = False
    short: bool = False  # the player had too few chips to add a stake

    @property
    def decision(self) -> Decision:
        return Decision(self.seat, self.hand, self.move)


class SideResult(NamedTuple):
    bet: SideBet
    stake: int
    win: SideWin | None
    net: int


@dataclass(frozen=True, slots=True)
class Record:
    stakes: Stakes
    rules: Rules
    together: bool
    cards: tuple[Card, ...]  # as they left the shoe
    log: tuple[Logged, ...]
    dealer: tuple[Card, ...]
    seats: tuple[Seat, ...]
    payouts: tuple[Payout, ...]
    sides: tuple[tuple[SideResult, ...], ...]

    def net(self, seat: int) -> int:
        return self.payouts[seat].net + sum(side.net for side in self.sides[seat])

    def dealt_again(self) -> Round:
        """The round as it stood before its first decision."""
        return Round(self.rules, [seat.bet for seat in self.seats], self.cards.__getitem__, self.together)
