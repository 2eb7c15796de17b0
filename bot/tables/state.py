"""A table as it is stored. Each step reads it from the database and writes it back, so a restart loses nothing.

These field names are part of the stored format: a new one needs a default, and any other change a migration.
"""

import secrets
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field

from bot.game.record import Logged, SideResult, Stakes
from bot.game.round import Decision, Round
from bot.game.shoe import Shoe
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.ledger import Account, TableRound
from bot.store.outfits import Outfit
from bot.tables.seating import Seating
from bot.tables.stakes import Terms, purse, stack_purse, terms_of


class Outlet(StrEnum):
    """Where a table's frames go."""

    CHANNEL = "channel"  # one that the bot can post in
    TOKENS = "tokens"  # only the tokens of commands and clicks reach it, each for a quarter of an hour
    PRIVATE = "private"  # the same, for a message that one person sees


class Audience(NamedTuple):
    """Who sees a table. A message is only ever shown the table as it is for the audience that it was posted to."""

    place: Place
    outlet: Outlet


class Stage(StrEnum):
    CLOSED = "closed"
    SIGN_UP = "sign-up"
    QUALIFYING = "qualifying"
    BETTING = "betting"
    DEALING = "dealing"
    INSURANCE = "insurance"
    PLAYING = "playing"
    REVEAL = "reveal"
    PAYING = "paying"  # a crowd, a part at a time

    @property
    def waits_for_players(self) -> bool:
        return self in (Stage.SIGN_UP, Stage.QUALIFYING, Stage.BETTING, Stage.INSURANCE, Stage.PLAYING)

    @property
    def is_in_round(self) -> bool:
        return self not in (Stage.CLOSED, Stage.SIGN_UP, Stage.QUALIFYING, Stage.BETTING)


class News(StrEnum):
    """Something that the table has to tell."""

    SHUFFLED = "shuffled"
    PEEKED = "peeked"
    TIMED_OUT = "timed out"
    INSURANCE_CLOSED = "insurance closed"
    LEFT = "left"
    CAME_BACK = "came back"
    BET_RETURNED = "bet returned"
    BETS_RETURNED = "bets returned"  # to more than can be named
    RULES_CHANGED = "rules changed"
    CANCELLED = "cancelled"
    FINISHED = "finished"
    IDLE = "idle"
    GAVE_WAY = "gave way"
    OUT_OF_REACH = "out of reach"
    CLOSED_BY_ADMIN = "closed by admin"
    UNREACHABLE = "unreachable"
    REFUNDED = "refunded"
    UNPLAYED = "unplayed"
    TOO_FEW = "too few"


class Note(Struct, frozen=True):
    news: News
    user_id: int = 0


class Wager(Struct, frozen=True):
    main: int
    sides: dict[SideBet, int] = {}

    @property
    def total(self) -> int:
        return self.main + sum(self.sides.values())


class Deal(Struct):
    """The journal of the round in play. Lists are by seat."""

    players: list[Player]
    wagers: list[Wager]
    log: list[Logged] = []
    sides: list[tuple[SideResult, ...]] = []  # once the deal is complete
    gone: list[int] = []  # seats whose players left; the dealer stands for them
    hinted: list[int] = []  # seats that have had a hint for their open decision
    shown: int = 1  # how many of the dealer's cards are face up

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user_id), None)


class Result(Struct):
    round_id: int
    players: list[Player]


def new_seed() -> str:
    return secrets.token_hex(32)


class Table(Struct):
    id: int
    place: Place
    next_seed: str

    seating: Seating
    stakes: Stakes = Stakes.CHIPS
    outlet: Outlet = Outlet.CHANNEL

    locale: str = "en-US"
    house: House = field(default_factory=House)
    stage: Stage = Stage.CLOSED
    deadline: float = 0
    round: int = 0  # the latest one dealt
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
    def audience(self) -> Audience:
        return Audience(self.place, self.outlet)

    @property
    def terms(self) -> Terms:
        return terms_of(self.stakes, self.house)

    @property
    def recorded_place(self) -> Place:
        """History names no DM, which would say whose rounds they were, and no channel for a table that moves."""
        return (
            self.place
            if self.seating.stays_in_channel and not self.place.is_personal
            else Place(self.place.guild_id, 0)
        )

    def account(self, user_id: int) -> Account | None:
        """What a player bets from here. At a practice table, nothing."""
        return Account(self.place.guild_id, user_id, name) if (name := purse(self.stakes, self.id)) else None

    def stack(self, user_id: int) -> Account:
        """A player's tournament stack at this table."""
        return Account(self.place.guild_id, user_id, stack_purse(self.id))

    @property
    def this_round(self) -> TableRound:
        return TableRound(self.id, self.round)

    @property
    def next_round(self) -> TableRound:
        return TableRound(self.id, self.round + 1)

    def is_seated(self, user_id: int) -> bool:
        return any(player.id == user_id for player in self.seated)

    def unseat(self, user_id: int) -> None:
        self.seated = [player for player in self.seated if player.id != user_id]

    def replay(self) -> tuple[Deal, Round]:
        """The round in play, from its journal."""
        deal, shoe, start = self.deal, self.shoe, self.dealt
        assert deal and shoe
        bets = [wager.main for wager in deal.wagers]
        game = Round(self.house.rules, bets, lambda nth: shoe.card(start, nth), self.terms.together)
        for logged in deal.log:
            game.decide(Decision(logged.seat, logged.hand, logged.move))
        return deal, game


class Click(NamedTuple):
    """Who asked for something, and the id that Discord gave their command or click."""

    player: Player
    id: int
