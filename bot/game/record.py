"""The record of a finished round. It holds no names, and is read back without playing the round again."""

from dataclasses import dataclass
from enum import StrEnum
from typing import assert_never

from msgspec import Struct

from bot.game.cards import Card
from bot.game.hand import Hand, Move, Seat
from bot.game.payouts import Payout
from bot.game.rules import Rules
from bot.game.side_bets import SideBet, SideWin


class Stakes(StrEnum):
    """What a bet is made of."""

    CHIPS = "chips"
    PRACTICE = "practice"
    TOURNAMENT = "tournament"


class Logged(Struct, frozen=True, omit_defaults=True):
    """A decision in the journal, with what a fair review of it needs."""

    seat: int
    hand: int
    move: Move
    forced: bool = False  # made for the player, who had left or run out of time
    hinted: bool = False
    short: bool = False  # the player had too few chips to add a stake
    alone: bool = False  # most of those in a crowd who held the same cards chose otherwise


class SideResult(Struct, frozen=True):
    bet: SideBet
    stake: int
    win: SideWin | None
    net: int


def _before(seat: Seat, logged: Logged) -> Seat:
    """Take a seat's latest decision back. Its cards alone say how, whatever the rules were."""
    earlier, cards = seat.hands[: logged.hand], seat.hands[logged.hand].cards
    waiting = [Hand(hand.cards[:1], seat.bet, from_split=True) for hand in seat.hands[logged.hand + 1 :]]
    match logged.move:
        case Move.INSURE | Move.DECLINE:
            return Seat(seat.bet, seat.hands)
        case Move.SPLIT:
            cards = (cards[0], *waiting.pop(0).cards)
        case Move.HIT | Move.DOUBLE:
            cards = cards[:-1]
        case Move.STAND | Move.SURRENDER:
            pass
        case _:
            assert_never(logged.move)
    return seat._replace(hands=(*earlier, Hand(cards, seat.bet, bool(earlier or waiting)), *waiting))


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
    discards: tuple[int, ...] | None = None  # of the shoe before the deal, aces to tens; format 1 did not keep them
    free_seats: frozenset[int] = frozenset()  # which played a free hand, whose amounts are for the engine alone

    def stakes_of(self, seat: int) -> Stakes:
        """Return what this seat played for. A free hand, like one at a practice table, is played for nothing."""
        return Stakes.PRACTICE if seat in self.free_seats else self.stakes

    def net(self, seat: int) -> int:
        return self.payouts[seat].net + sum(side.net for side in self.sides[seat])

    def positions(self) -> list[tuple[Seat, ...]]:
        """Return the seats as they stood before each decision in the log, and then at the end."""
        positions = [seats := self.seats]
        for logged in reversed(self.log):
            at = logged.seat
            positions.append(seats := (*seats[:at], _before(seats[at], logged), *seats[at + 1 :]))
        return positions[::-1]
