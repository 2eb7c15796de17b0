"""A table as it is stored, with its seating. Each step reads it and writes it back, so a restart loses nothing.

The field names of `Table` and of every `Seating` are part of the stored format: a new one needs a default, and any
other change a migration.
"""

# ruff: noqa: B027
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from msgspec import Struct, field

from bot.game.record import Record, Stakes
from bot.game.round import Decision, Round
from bot.game.shoe import Shoe
from bot.place import Place
from bot.refusal import Refusal
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.ledger import Account, TableRound
from bot.store.outfits import Outfit
from bot.store.transactions import Txn
from bot.tables.hooks import TableHooks
from bot.tables.refusals import FREE_HAND, NotInRound
from bot.tables.stakes import Terms, purse, stack_purse, terms_of
from bot.tables.state import Audience, Deal, News, Note, Outlet, Result, Stage, Wager
from bot.tables.traits import Limit, Traits


class Unstored:
    """What the features add. `Steps` gives it to each table that it reads, and it is not written back."""

    __slots__ = ()

    hooks: TableHooks
    limits: Mapping[str, Limit]  # of every kind of table, by its stored name


class Table(Struct, Unstored, dict=True):
    id: int
    place: Place
    next_seed: str

    seating: "Seating"
    stakes: Stakes = Stakes.CHIPS
    outlet: Outlet = Outlet.CHANNEL

    locale: str = "en-US"
    house: House = field(default_factory=House)
    stage: Stage = Stage.CLOSED
    opened_at: float = 0
    deadline: float = 0
    round: int = 0  # the latest one dealt
    button_offset: int = 0  # grows at a restore, so that no button of the lost rounds fits a new one
    notes: list[Note] = []

    seated: list[Player] = []
    bets: dict[int, Wager] = {}  # for the next round
    last_bets: dict[int, Wager] = {}
    hurried: list[int] = []  # players who ran out of time, and have not made a move since
    outfits: dict[int, Outfit] = {}  # of everyone who is seated or whose cards are on show

    shoe: Shoe | None = None
    dealt: int = 0  # cards, before the round in play
    shoe_since: int = 0  # its first round
    shoe_is_doubtful: bool = False  # its seed may be known, so it ends with the round in play
    clicks: list[int] = []  # these two are mixed into the next shoe
    phrases: dict[int, str] = {}

    deal: Deal | None = None
    last: Result | None = None

    @property
    def button_number(self) -> int:
        """The latest round dealt, as buttons name it."""
        return self.round + self.button_offset

    @property
    def audience(self) -> Audience:
        return Audience(self.place, self.outlet)

    @property
    def terms(self) -> Terms:
        return terms_of(self.stakes, self.house, self.seating.traits.stack_bets)

    @property
    def recorded_place(self) -> Place:
        """The place that history records: no DM, which would name the players, and no channel if the table moves."""
        return (
            self.place
            if self.seating.traits.stays_in_channel and not self.place.is_personal
            else Place(self.place.guild_id, 0)
        )

    def account(self, user_id: int) -> Account | None:
        """Return the account that a player bets from here, or None at a practice table."""
        return Account(self.place.guild_id, user_id, name) if (name := purse(self.stakes, self.id)) else None

    def account_behind(self, user_id: int, wager: Wager) -> Account | None:
        """Return the account that a bet comes from, or None if nothing is staked on it."""
        return None if wager.is_free else self.account(user_id)

    def account_in_round(self, user_id: int) -> Account | None:
        """Return the account that pays for a player's moves in the round in play, or None if they cost nothing."""
        return None if self.plays_free(user_id) else self.account(user_id)

    def plays_free(self, user_id: int) -> bool:
        """Return whether the player holds a free hand in the round in play."""
        return bool(self.deal and (seat := self.deal.seat_of(user_id)) is not None and self.deal.wagers[seat].is_free)

    def stack(self, user_id: int) -> Account:
        """Return the account of a player's tournament stack at this table."""
        return Account(self.place.guild_id, user_id, stack_purse(self.id))

    @property
    def this_round(self) -> TableRound:
        return TableRound(self.id, self.round)

    @property
    def next_round(self) -> TableRound:
        return TableRound(self.id, self.round + 1)

    @property
    def is_occupied(self) -> bool:
        """Whether anybody is seated, or has left a hand that is still in play."""
        return bool(self.seated or self.deal)

    def is_seated(self, user_id: int) -> bool:
        return any(player.id == user_id for player in self.seated)

    def unseat(self, user_id: int) -> None:
        self.seated = [player for player in self.seated if player.id != user_id]

    def replay(self) -> tuple[Deal, Round]:
        """Rebuild the round in play from its journal."""
        deal, shoe, start = self.deal, self.shoe, self.dealt
        assert deal and shoe
        bets = [wager.main for wager in deal.wagers]
        game = Round(self.house.rules, bets, lambda nth: shoe.card(start, nth), self.terms.together)
        for logged in deal.log:
            game.decide(Decision(logged.seat, logged.hand, logged.move))
        return deal, game


@dataclass(frozen=True)
class Details:
    """The base of what a kind of table adds to its view. A presenter gets its own with `TableView.details_as`."""


class Seating(ABC):
    """What a kind of table decides: who may play at it, and when cards come. Its `traits` say what it is.

    A seating is a dataclass that is stored with its table and shown with it, so it holds no secret. Made with no
    arguments it is empty.
    """

    kind: str  # the stored name, which a subclass gives as the field's default

    @property
    @abstractmethod
    def traits(self) -> Traits: ...

    @property
    def owner_id(self) -> int | None:
        """The player whose allowance of tables it counts against."""
        return None

    # What every kind must decide.

    @abstractmethod
    def await_bets(self, tx: Txn, table: Table) -> None:
        """Set the stage and the deadline between rounds: on opening, and after a round."""

    @abstractmethod
    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        """Refuse a player who may not bet on the next round."""

    @abstractmethod
    def time_up(self, tx: Txn, table: Table) -> None:
        """Deal or close, as the deadline has come at a table with no seats dealt in."""

    @abstractmethod
    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        """Free a seat, and return how many chips went back."""

    @abstractmethod
    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        """Take up settings that the admins have changed. It is called only between rounds."""

    # Play.

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        """Return what this table makes of the admins' settings."""
        return house

    def seat(self, tx: Txn, table: Table, player: Player) -> None:
        """Make a place for a player who is about to put a bet down."""
        if not table.is_seated(player.id):
            table.seated.append(player)

    def move_on(self, tx: Txn, table: Table) -> None:
        """Do what need not wait for the deadline, such as dealing. It ends each step of an open table."""

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        """Take note of a round whose payouts are in the ledger."""

    def restart_clock(self, tx: Txn, table: Table) -> None:
        """Give back time that was lost, at a table with no seats dealt in."""
        self.await_bets(tx, table)

    def asked_for(self, tx: Txn, table: Table) -> None:
        """Take note that a command has fetched the open table."""

    def refusal_for_onlooker(self, tx: Txn, table: Table, user_id: int) -> Refusal:
        """Return what to tell someone who presses a move and holds no hand."""
        return NotInRound()

    def route_to_bet(self, table: Table) -> str:
        """Return the route of a button, away from the table's message, that bets the amount which is added to it."""
        return f"offered-bet@{table.id}"

    def route_to_free_hand(self, table: Table) -> str:
        """Return the route of such a button for a free hand. A kind that deals none sends the player elsewhere."""
        return FREE_HAND.route

    # For a kind that keeps its players or their stakes outside the table.

    def details(self, tx: Txn, table: Table) -> Details | None:
        """Return what its presenter needs to know that is stored elsewhere."""
        return None

    def has_place(self, tx: Txn, table: Table, user_id: int) -> bool:
        """Return whether a player has anything here to leave."""
        return table.is_seated(user_id)

    def held(self, tx: Txn, table: Table) -> Iterator[tuple[Account | None, TableRound, int]]:
        """Yield any stakes besides the bets, for the audit."""
        yield from ()

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        """Drop a player who asked for deletion. Return False if they cannot be dropped yet."""
        return True

    # Closing.

    def gives_way(self, table: Table, now: float) -> bool:
        """Return whether it may be closed to make room for another."""
        return False

    def wind_down(self, tx: Txn, table: Table) -> bool:
        """Do a slice of what closing would take too long to do at once. Return True when little is left."""
        return True

    def before_closing(self, tx: Txn, table: Table, why: News) -> None:
        """Play whatever must not be cut short. Any hand that is left then stands, and any bet goes back."""

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        """Settle what is left, once no seat has a bet or a hand."""

    def abandoned(self, tx: Txn, table: Table) -> None:
        """Settle what is stored elsewhere for a table that cannot be read. It is called on an empty seating."""

    def emptied(self) -> "Seating":
        """Return the empty seating that is stored once the table has closed."""
        return type(self)()
