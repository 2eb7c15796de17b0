"""The part of a table that says who may play at it, and when cards come. The kinds are in `seatings/`.

A seating is a dataclass that is stored with its table and shown with it, so it holds no secret. Made with no
arguments it is empty.
"""

# ruff: noqa: B027
from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import TYPE_CHECKING, ClassVar

from bot.game.record import Record, Stakes
from bot.refusal import Refusal
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.ledger import Account, TableRound
from bot.store.transactions import Txn
from bot.tables.refusals import NotInRound

if TYPE_CHECKING:
    from bot.tables.state import News, Table

RESULT_SECONDS = 3  # for which a result stays on show before the next round's clock starts
IDLE_SECONDS = 5 * 60  # between rounds with no bet, before a table closes
QUIET_SECONDS = 60  # with no bet, after which those still seated do not keep a table from giving way


class Claim(IntEnum):
    """How surely a command in a channel means this table of those there. The highest wins."""

    NONE = auto()
    OPEN_TO_ALL = auto()
    LEFT_A_HAND = auto()
    SEATED = auto()
    COMPETING = auto()


class Seating(ABC):
    kind: str
    # Its message belongs to the channel: it follows the chat down, pings, and closes if nobody can be shown it.
    # Otherwise it appears only where its player asks for it, and waits for them.
    stays_in_channel: ClassVar[bool] = True
    deals_in_one_frame: ClassVar[bool] = False
    hurries_the_idle: ClassVar[bool] = True
    obeys_channel_limit: ClassVar[bool] = True

    @abstractmethod
    def stakes(self, house: House) -> Stakes: ...

    @abstractmethod
    def claim(self, user_id: int, is_seated: bool, with_a_bet: bool) -> Claim: ...

    @abstractmethod
    def await_bets(self, tx: Txn, table: Table) -> None:
        """Set the stage and the deadline between rounds: on opening, and after a round."""

    @abstractmethod
    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        """Between rounds, the adapted settings differ from the table's."""

    @abstractmethod
    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        """Refuse a player who may not bet on the next round."""

    @abstractmethod
    def is_ready(self, tx: Txn, table: Table) -> bool:
        """Whether cards come now, before the deadline."""

    @abstractmethod
    def time_up(self, tx: Txn, table: Table) -> None:
        """The deadline has come, at a table with no seats dealt in."""

    @abstractmethod
    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        """Free a seat, and return how many chips went back."""

    def emptied(self) -> Seating:
        """As a closed table keeps it."""
        return type(self)()

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        """What the table would make of the admins' settings."""
        return house

    def gives_way(self, table: Table, now: float) -> bool:
        """Whether it may be closed to make room for another."""
        return False

    def asked_for(self, tx: Txn, table: Table) -> None:
        """A command has fetched the open table."""

    def seat(self, tx: Txn, table: Table, player: Player) -> None:
        """A player is about to put a bet down."""

    def come_back(self, table: Table, player: Player) -> None:
        """A player who left in mid-round has taken it back."""

    def round_dealt(self, table: Table) -> None:
        """The bets have become the round in play."""

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        """The payouts are in the ledger."""

    def catch_up(self, tx: Txn, table: Table) -> None:
        """At the end of each step of an open table, for one that depends on what happens at others."""

    def restart_clock(self, tx: Txn, table: Table) -> None:
        """Time has been lost, at a table with no seats dealt in."""
        self.await_bets(tx, table)

    def has_place(self, tx: Txn, table: Table, user_id: int) -> bool:
        """Whether a player has anything here to leave."""
        return table.is_seated(user_id)

    def wind_down(self, tx: Txn, table: Table) -> bool:
        """Do a slice of what closing would take too long to do at once. True when little is left."""
        return True

    def closing(self, tx: Txn, table: Table, why: News) -> None:
        """No seat has a bet or a hand left."""

    def abandoned(self, tx: Txn, table: Table) -> None:
        """Called on an empty seating, when the table cannot be read and its stakes are about to go back."""

    def details(self, tx: Txn, table: Table) -> object:
        """What its presenter needs to know that is stored elsewhere."""
        return None

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        """Drop a player who asked for deletion. False if they cannot be dropped yet."""
        return True

    def refusal_for_onlooker(self, tx: Txn, table: Table, user_id: int) -> Refusal:
        """For someone who presses a move and holds no hand."""
        return NotInRound()

    def held(self, tx: Txn, table: Table) -> Iterator[tuple[Account | None, TableRound, int]]:
        """Any stakes besides the bets, for the audit."""
        yield from ()

    @property
    def owner_id(self) -> int | None:
        """Whose allowance of tables it counts against."""
        return None

    @property
    def hides_bets(self) -> bool:
        return False

    @property
    def frame_seconds(self) -> float:
        """Where hundreds click, the least time between frames."""
        return 0

    @property
    def serves_many(self) -> bool:
        return self.frame_seconds > 0

    @property
    def outlives_its_message(self) -> bool:
        """Whether it goes on when nobody can be shown it."""
        return False

    @property
    def closes_with_the_channels_tables(self) -> bool:
        return not self.outlives_its_message

    @property
    def announced_at(self) -> float:
        """A message from before this makes way for a new one."""
        return 0
