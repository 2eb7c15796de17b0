"""A table as its players may see it. There is no hole card, shoe or secret bet in here for anything to leak."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.game.cards import Card
from bot.game.hand import Move, Seat
from bot.game.payouts import Payout
from bot.game.record import Logged, Record, SideResult, Stakes
from bot.game.round import PublicRound, Turn
from bot.game.rules import Rules
from bot.game.shoe import commitment
from bot.place import Place
from bot.store import ledger
from bot.store.casinos import players
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.ledger import Account, Holding
from bot.store.outfits import NO_OUTFIT, Outfit
from bot.store.play import rounds
from bot.store.transactions import Txn
from bot.tables.hooks import Award, Tally
from bot.tables.stakes import Terms
from bot.tables.state import Audience, Note, Outlet, Result, Stage, Wager
from bot.tables.table import Details, Seating, Table
from bot.tables.traits import Claim

D = TypeVar("D", bound=Details)


class SeatView(NamedTuple):
    player: Player
    seat: Seat
    sides: tuple[SideResult, ...] = ()
    turn: Turn | None = None
    too_dear: tuple[Move, ...] = ()  # legal, but more than the player has
    wants_ping: bool = False
    is_hurried: bool = False
    payout: Payout | None = None
    holding: Holding | None = None
    outfit: Outfit = NO_OUTFIT
    is_free: bool = False
    tally: Tally | None = None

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

    def stakes_of(self, seat: SeatView) -> Stakes:
        return Stakes.PRACTICE if seat.is_free else self.stakes

    def dressed(self, outfits: Mapping[int, Outfit]) -> "RoundView":
        if all(outfit == NO_OUTFIT for outfit in outfits.values()):
            return self
        seats = tuple(seat._replace(outfit=outfits.get(seat.player.id, NO_OUTFIT)) for seat in self.seats)
        return self._replace(seats=seats)


class Waiting(NamedTuple):
    """A seat in the next round."""

    player: Player
    has_bet: bool
    wager: Wager | None  # none while it is secret
    outfit: Outfit = NO_OUTFIT


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    place: Place
    seating: Seating
    outlet: Outlet
    locale: str
    house: House
    terms: Terms
    stage: Stage
    deadline: float
    number: int  # of the latest round dealt
    button_number: int  # that round, as buttons name it
    round: RoundView | None
    waiting: tuple[Waiting, ...]
    notes: tuple[Note, ...]
    shoe_hash: str | None  # of the shoe in play
    next_hash: str
    shoe_left: float
    awards: tuple[Award, ...] = ()
    details: Details | None = None

    def details_as(self, kind: type[D]) -> D | None:
        """Return what the seating has added to the view, if it is of this type."""
        return self.details if isinstance(self.details, kind) else None

    @property
    def audience(self) -> Audience:
        return Audience(self.place, self.outlet)

    @property
    def is_in_round(self) -> bool:
        return self.stage.is_in_round

    @property
    def acting(self) -> list[SeatView]:
        return [seat for seat in self.round.seats if seat.turn] if self.round else []

    @property
    def balances_shown(self) -> set[tuple[int, int]]:
        """Each server and player whose balance this view depends on."""
        seats = self.round.seats if self.round and self.terms.stakes is Stakes.CHIPS else ()
        return {(self.place.guild_id, seat.player.id) for seat in seats if seat.turn or seat.holding}

    def outfit_of(self, user_id: int) -> Outfit | None:
        """Return what a player wears, or None for someone who is not shown here."""
        shown: list[Waiting | SeatView] = [*self.waiting, *(self.round.seats if self.round else ())]
        return next((each.outfit for each in shown if each.player.id == user_id), None)

    def claim(self, user_id: int) -> Claim:
        traits, is_seated = self.seating.traits, any(each.player.id == user_id for each in self.waiting)
        claim = traits.claim_of_the_seated if is_seated else traits.claim_of_others
        has_a_hand = self.round and self.is_in_round and any(seat.player.id == user_id for seat in self.round.seats)
        return Claim.LEFT_A_HAND if claim is Claim.OPEN_TO_ALL and has_a_hand else claim

    def __str__(self) -> str:
        """Name the table for a log line."""
        return f"{self.place} table={self.id}" + (f" round={self.number}" if self.number else "")


def finished(
    record: Record, seated: list[Player], holdings: list[Holding | None] | None = None, round_id: int = 0
) -> RoundView:
    seats = tuple(
        SeatView(
            player,
            record.seats[at],
            record.sides[at],
            payout=record.payouts[at],
            holding=holdings[at] if holdings else None,
            is_free=at in record.free_seats,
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
        SeatView(player, seat, deal.sides[at] if deal.sides else (), is_free=deal.wagers[at].is_free)
        for at, (player, seat) in enumerate(zip(deal.players, public.seats, strict=True))
    ]
    for turn in public.turns:
        player, seat = seats[turn.seat][:2]
        if account := table.account_in_round(player.id):
            has, ping = players.purse_and_ping(tx, account)
            too_dear = seat.too_dear(turn.moves, has, game.rules)
        else:
            too_dear, ping = (), players.preferences(tx, table.place.guild_id, player.id).ping
        seats[turn.seat] = seats[turn.seat]._replace(
            turn=turn, too_dear=too_dear, wants_ping=ping, is_hurried=player.id in table.hurried
        )
    return RoundView(table.stakes, game.rules, public.dealer, public.face_down, tuple(seats), tuple(deal.log))


def _result(tx: Txn, table: Table, last: Result) -> RoundView | None:
    """Return the last result. A balance is shown as it is now, and only while the table is there to keep it so."""
    if not (record := rounds.record_of(tx, last.round_id)):
        return None
    is_live = record.stakes is Stakes.CHIPS and table.stakes is Stakes.CHIPS
    holdings = [
        ledger.holding(tx, Account(table.place.guild_id, player.id)) if is_live and table.is_seated(player.id) else None
        for player in last.players
    ]
    shown = finished(record, last.players, holdings, last.round_id)
    if tallies := {user_id: each for hook in table.hooks.tallies for user_id, each in hook(tx, table).items()}:
        return shown._replace(seats=tuple(seat._replace(tally=tallies.get(seat.player.id)) for seat in shown.seats))
    return shown


def _awards(tx: Txn, table: Table) -> tuple[Award, ...]:
    where = table.place.guild_id, table.this_round, table.opened_at
    return tuple(award for hook in table.hooks.awards for award in hook(tx, *where))


def view_of(tx: Txn, table: Table) -> TableView:
    shoe, secret = table.shoe, table.seating.traits.hides_bets
    shown = _in_play(tx, table) if table.deal else _result(tx, table, table.last) if table.last else None
    return TableView(
        id=table.id,
        place=table.place,
        seating=table.seating,
        outlet=table.outlet,
        locale=table.locale,
        house=table.house,
        terms=table.terms,
        stage=table.stage,
        deadline=table.deadline,
        number=table.round,
        button_number=table.button_number,
        round=shown.dressed(table.outfits) if shown else None,
        waiting=tuple(
            Waiting(
                player,
                player.id in table.bets,
                None if secret else table.bets.get(player.id),
                table.outfits.get(player.id, NO_OUTFIT),
            )
            for player in table.seated
        ),
        notes=tuple(table.notes),
        shoe_hash=commitment(shoe.seed) if shoe else None,
        next_hash=commitment(table.next_seed),
        shoe_left=1 - table.dealt / shoe.size if shoe else 1,
        awards=() if table.stage.is_in_round else _awards(tx, table),
        details=table.seating.details(tx, table),
    )
