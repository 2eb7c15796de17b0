"""A table as its players may see it. There is no hole card, shoe or secret bet in here for anything to leak."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.hand import Move, Seat
from bot.game.payouts import Payout
from bot.game.record import Logged, Record, SideResult, Stakes
from bot.game.round import PublicRound, Turn
from bot.game.rules import Rules
from bot.game.shoe import commitment
from bot.store import players
from bot.store.database import Txn
from bot.store.house import House, Place
from bot.store.players import Player
from bot.tables import tournaments
from bot.tables.state import Note, Stage, Standing, Table, Tournament, Wager


class SeatView(NamedTuple):
    player: Player
    seat: Seat
    sides: tuple[SideResult, ...] = ()
    turn: Turn | None = None
    too_dear: tuple[Move, ...] = ()  # legal, but more than the player has
    wants_ping: bool = False
    payout: Payout | None = None
    balance: int | None = None

    @property
    def net(self) -> int:
        return (self.payout.net if self.payout else 0) + sum(side.net for side in self.sides)


class RoundView(NamedTuple):
    """The round in play, or the last result."""

    stakes: Stakes
    rules: Rules
    dealer: tuple[Card, ...]
    face_down: bool
    seats: tuple[SeatView, ...]
    log: tuple[Logged, ...]
    round_id: int | None = None  # once it is paid


class Waiting(NamedTuple):
    """A seat in the next round."""

    player: Player
    has_bet: bool
    wager: Wager | None  # none while it is secret


class TournamentView(NamedTuple):
    id: int
    buy_in: int
    rounds: int
    played: int
    is_last_round: bool
    size: int
    entrants: tuple[Player, ...]
    standings: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class TableView:
    place: Place
    locale: str
    house: House
    stakes: Stakes
    stage: Stage
    deadline: float
    number: int  # of the latest round dealt
    round: RoundView | None
    waiting: tuple[Waiting, ...]
    is_first_round: bool
    notes: tuple[Note, ...]
    shoe_hash: str | None  # of the shoe in play
    next_hash: str
    shoe_left: float
    tournament: TournamentView | None
    podium: tuple[Standing, ...]

    @property
    def acting(self) -> list[SeatView]:
        return [seat for seat in self.round.seats if seat.turn] if self.round else []


def finished(record: Record, seated: list[Player], balances: list[int] | None = None, round_id: int = 0) -> RoundView:
    seats = tuple(
        SeatView(
            player,
            record.seats[at],
            record.sides[at],
            payout=record.payouts[at],
            balance=balances[at] if balances else None,
        )
        for at, player in enumerate(seated)
    )
    return RoundView(record.stakes, record.rules, record.dealer, False, seats, record.log, round_id)


def _first_cards(public: PublicRound) -> PublicRound:
    seats = tuple(Seat(seat.bet, (seat.hands[0]._replace(cards=seat.hands[0].cards[:1]),)) for seat in public.seats)
    return PublicRound(public.dealer[:1], False, seats)


def _in_play(tx: Txn, table: Table) -> RoundView:
    deal, game = table.replay()
    public = _first_cards(game.public()) if table.stage is Stage.DEALING else game.public(deal.shown)
    seats = [
        SeatView(player, seat, deal.sides[at] if deal.sides else ())
        for at, (player, seat) in enumerate(zip(deal.players, public.seats, strict=True))
    ]
    for turn in public.turns:
        player, seat = seats[turn.seat][:2]
        if account := table.account(player.id):
            has, ping = players.purse_and_ping(tx, account)
            too_dear = seat.too_dear(turn.moves, has, game.rules)
        else:
            too_dear, ping = (), players.preferences(tx, table.place.guild_id, player.id).ping
        seats[turn.seat] = seats[turn.seat]._replace(turn=turn, too_dear=too_dear, wants_ping=ping)
    return RoundView(table.stakes, game.rules, public.dealer, public.face_down, tuple(seats), tuple(deal.log))


def _round(tx: Txn, table: Table) -> RoundView | None:
    if table.deal:
        return _in_play(tx, table)
    return finished(last.record, last.players, last.balances, last.round_id) if (last := table.last) else None


def _tournament(event: Tournament) -> TournamentView:
    standings = tuple(tournaments.standings(event))
    return TournamentView(
        event.id,
        event.buy_in,
        event.rounds,
        event.played,
        event.is_last_round,
        event.size,
        tuple(event.entrants),
        standings,
    )


def view_of(tx: Txn, table: Table) -> TableView:
    event, shoe = table.tournament, table.shoe
    secret = bool(event and event.is_last_round)
    return TableView(
        place=table.place,
        locale=table.locale,
        house=table.house,
        stakes=table.stakes,
        stage=table.stage,
        deadline=table.deadline,
        number=table.round,
        round=_round(tx, table),
        waiting=tuple(
            Waiting(player, player.id in table.bets, None if secret else table.bets.get(player.id))
            for player in table.seated
        ),
        is_first_round=table.regulars is None,
        notes=tuple(table.notes),
        shoe_hash=commitment(shoe.seed) if shoe else None,
        next_hash=commitment(table.next_seed),
        shoe_left=1 - table.dealt / shoe.size if shoe else 1,
        tournament=_tournament(event) if event else None,
        podium=tuple(table.podium),
    )
