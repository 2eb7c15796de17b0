"""A table as it is stored. Each step reads it from the database and writes it back, so a restart loses nothing.

These field names are part of the stored format: a new one needs a default, and any other change a migration.
"""

import secrets
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.game.record import Logged, Record, SideResult, Stakes
from bot.game.round import Round
from bot.game.shoe import Shoe
from bot.game.side_bets import SideBet
from bot.store.house import House, Place
from bot.store.ledger import WALLET, Account, Spot
from bot.store.players import Player


class Stage(StrEnum):
    CLOSED = "closed"
    SIGN_UP = "sign-up"
    BETTING = "betting"
    DEALING = "dealing"
    INSURANCE = "insurance"
    PLAYING = "playing"
    REVEAL = "reveal"


class News(StrEnum):
    """Something that the table has to tell."""

    SHUFFLED = "shuffled"
    PEEKED = "peeked"
    TIMED_OUT = "timed out"
    LEFT = "left"
    BET_RETURNED = "bet returned"
    RULES_CHANGED = "rules changed"
    CANCELLED = "cancelled"
    IDLE = "idle"
    CLOSED_BY_ADMIN = "closed by admin"
    UNREACHABLE = "unreachable"
    REFUNDED = "refunded"


class Note(NamedTuple):
    news: News
    user_id: int = 0


class Wager(NamedTuple):
    main: int
    sides: tuple[tuple[SideBet, int], ...] = ()

    @property
    def total(self) -> int:
        return self.main + sum(stake for _, stake in self.sides)


@dataclass
class Deal:
    """The journal of the round in play. Lists are by seat."""

    players: list[Player]
    wagers: list[Wager]
    log: list[Logged] = field(default_factory=list)
    sides: list[tuple[SideResult, ...]] = field(default_factory=list)  # once the deal is complete
    gone: list[int] = field(default_factory=list)  # seats whose players left; the dealer stands for them
    hinted: list[int] = field(default_factory=list)  # seats that have had a hint for their open decision
    shown: int = 1  # how many of the dealer's cards are face up

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user_id), None)


@dataclass
class Result:
    round_id: int
    record: Record
    players: list[Player]
    balances: list[int]


class Standing(NamedTuple):
    rank: int
    user_id: int
    stack: int
    is_out: bool
    prize: int = 0


@dataclass
class Tournament:
    id: int
    buy_in: int
    rounds: int
    size: int
    titled: bool  # false at a practice table, which never touches the standings
    entrants: list[Player] = field(default_factory=list)  # in the order they signed up; the first is the host
    started: bool = False
    played: int = 0
    stacks: dict[int, int] = field(default_factory=dict)  # as the last round left them, so they show no secret bet
    out_in: dict[int, int] = field(default_factory=dict)  # the round in which a player went out

    @property
    def is_last_round(self) -> bool:
        return self.played == self.rounds - 1


def new_seed() -> str:
    return secrets.token_hex(32)


@dataclass
class Table:
    place: Place
    next_seed: str
    locale: str = "en-US"
    house: House = field(default_factory=House)
    stage: Stage = Stage.CLOSED
    deadline: float = 0
    round: int = 0  # the latest one dealt
    notes: list[Note] = field(default_factory=list)

    seated: list[Player] = field(default_factory=list)
    bets: dict[int, Wager] = field(default_factory=dict)  # for the next round
    last_bets: dict[int, Wager] = field(default_factory=dict)
    regulars: list[int] | None = None  # who played the last round and is still here; none before the first
    betting_since: float = 0
    no_deal_before: float = 0  # so that a result stays on show when bets were already waiting

    shoe: Shoe | None = None
    dealt: int = 0  # cards, before the round in play
    shoe_since: int = 0  # its first round
    shoe_is_doubtful: bool = False  # its seed may be known, so it ends with the round in play
    clicks: list[int] = field(default_factory=list)  # these two are mixed into the next shoe
    phrases: dict[int, str] = field(default_factory=dict)

    deal: Deal | None = None
    last: Result | None = None
    tournament: Tournament | None = None
    podium: list[Standing] = field(default_factory=list)  # of the tournament that has just ended

    @property
    def stakes(self) -> Stakes:
        return Stakes.TOURNAMENT if self.tournament else Stakes.PRACTICE if self.house.practice else Stakes.CHIPS

    @property
    def stack_purse(self) -> str:
        return f"stack:{self.place.channel_id}"

    def account(self, user_id: int) -> Account | None:
        """What a player bets from here. At a practice table, nothing."""
        if self.stakes is Stakes.PRACTICE:
            return None
        return Account(self.place.guild_id, user_id, self.stack_purse if self.tournament else WALLET)

    def spot(self, rounds_ahead: int = 0) -> Spot:
        return Spot(self.place.channel_id, self.round + rounds_ahead)

    @property
    def buy_in_spot(self) -> Spot:
        return Spot(self.place.channel_id, 0)

    def is_seated(self, user_id: int) -> bool:
        return any(player.id == user_id for player in self.seated)

    def unseat(self, user_id: int) -> None:
        self.seated = [player for player in self.seated if player.id != user_id]
        if self.regulars and user_id in self.regulars:
            self.regulars.remove(user_id)

    def replay(self) -> tuple[Deal, Round]:
        """The round in play, from its journal."""
        deal, shoe, start = self.deal, self.shoe, self.dealt
        assert deal and shoe
        bets = [wager.main for wager in deal.wagers]
        game = Round(self.house.rules, bets, lambda nth: shoe.card(start, nth), self.house.together)
        for logged in deal.log:
            game.decide(logged.decision)
        return deal, game


class Click(NamedTuple):
    """Who asked for something, and the id that Discord gave their command or click."""

    player: Player
    id: int
