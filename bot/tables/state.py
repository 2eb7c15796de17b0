"""The values that a stored table is made of.

These field names are part of the stored format: a new one needs a default, and any other change a migration.
"""

import secrets
from enum import StrEnum
from typing import NamedTuple, assert_never

from msgspec import Struct

from bot.exhaustive import covering
from bot.game.record import Logged, SideResult
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.store.casinos.players import Player

SEED_BYTES = 32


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
        match self:
            case Stage.SIGN_UP | Stage.QUALIFYING | Stage.BETTING | Stage.INSURANCE | Stage.PLAYING:
                return True
            case Stage.CLOSED | Stage.DEALING | Stage.REVEAL | Stage.PAYING:
                return False
            case _:
                assert_never(self)

    @property
    def is_in_round(self) -> bool:
        return _IS_IN_ROUND[self]


# A look-up, because every click asks this many times.
_IS_IN_ROUND = covering(
    Stage,
    dict.fromkeys([Stage.CLOSED, Stage.SIGN_UP, Stage.QUALIFYING, Stage.BETTING], False)
    | dict.fromkeys([Stage.DEALING, Stage.INSURANCE, Stage.PLAYING, Stage.REVEAL, Stage.PAYING], True),
)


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
    is_free: bool = False  # nothing is staked, and `main` is for the engine alone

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
    return secrets.token_hex(SEED_BYTES)


class Click(NamedTuple):
    """Who asked for something, and the id that Discord gave their command or click."""

    player: Player
    id: int
