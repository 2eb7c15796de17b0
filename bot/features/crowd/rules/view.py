"""A crowd's round as everyone sees it, and as one of its players does."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.crowd import store
from bot.features.crowd.rules.branches import MOVES, Branch, CrowdRound
from bot.features.crowd.rules.round import CrowdDeal, part_of
from bot.game.chips import CHIP
from bot.game.hand import Move
from bot.game.payouts import payout
from bot.game.record import Stakes
from bot.game.round import Phase, Turn
from bot.store import ledger
from bot.store.casinos.players import NOBODY, Player
from bot.store.ledger import Account
from bot.store.transactions import Txn
from bot.tables.table import Details, Table
from bot.tables.view import RoundView, SeatView


@dataclass(frozen=True)
class CrowdView(Details):
    round: RoundView  # with a seat for each branch, on a bet of one chip
    holders: tuple[int, ...]  # of each seat
    votes: tuple[tuple[Move, int], ...]  # the most common first: of the last step or, in the result, of the first move

    @property
    def awaited(self) -> int:
        return sum(holders for seat, holders in zip(self.round.seats, self.holders, strict=True) if seat.turn)


class OwnHand(NamedTuple):
    round: RoundView | None  # with the one seat
    choice: Move | None
    next_bet: int
    stakes: Stakes


def _seat(game: CrowdRound, branch: Branch, player: Player, bet: int, is_paid: bool) -> SeatView:
    seat = branch.seat_for(bet)
    turn = Turn(0, branch.hand, branch.moves) if branch.moves else None
    return SeatView(player, seat, turn=turn, payout=payout(seat, game.dealer, game.rules) if is_paid else None)


def _round(deal: CrowdDeal, game: CrowdRound, seats: list[SeatView], is_paid: bool) -> RoundView:
    dealer = game.dealer[: deal.shown if game.phase is Phase.OVER else 1]
    face_down = deal.rules.peek and len(dealer) == 1
    return RoundView(deal.stakes, deal.rules, dealer, face_down, tuple(seats), (), deal.round_id if is_paid else None)


def for_everyone(table: Table, deal: CrowdDeal) -> CrowdView:
    game, is_paid, votes = deal.replay(table), not table.stage.is_in_round, Counter[Move]()
    moved = (step for step in deal.steps if not MOVES[next(iter(step))[-1]].is_about_insurance)
    last = deal.steps[-1] if deal.steps else {}
    for path, voters in (next(moved, last) if is_paid else last).items():
        votes[MOVES[path[-1]]] += voters
    seats = [_seat(game, branch, NOBODY, CHIP, is_paid) for branch in game.branches.values()]
    holders = tuple(branch.players for branch in game.branches.values())
    return CrowdView(_round(deal, game, seats, is_paid), holders, tuple(votes.most_common()))


def for_player(tx: Txn, table: Table, deal: CrowdDeal | None, player: Player) -> OwnHand:
    member = store.member(tx, table.id, player.id)
    if not deal or member.round != table.round:
        return OwnHand(None, None, member.next_bet, table.stakes)
    branch, choice = part_of(game := deal.replay(table), member)
    seat = _seat(game, branch, player, member.bet, not member.is_owed)
    if seat.payout and deal.stakes is Stakes.CHIPS:
        seat = seat._replace(holding=ledger.holding(tx, Account(table.place.guild_id, player.id)))
    return OwnHand(_round(deal, game, [seat], not member.is_owed), choice, member.next_bet, table.stakes)
