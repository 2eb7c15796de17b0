"""A player's own table, one in each casino."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from bot.game.chips import Amount
from bot.game.record import Record, Stakes
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.store.casinos import players
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import House, SoloPlay, house_at
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables import betting, flow, refusals
from bot.tables.flow import Opening
from bot.tables.seatings.own import OWN_TABLE, OwnTable, fetch
from bot.tables.stakes import Terms, ordinary_terms
from bot.tables.state import Click, News, Outlet
from bot.tables.table import Table
from bot.tables.traits import Traits


def _allows(house: House, outlet: Outlet) -> bool:
    match house.solo:
        case SoloPlay.ANYWHERE:
            return True
        case SoloPlay.PRIVATE:
            return outlet is Outlet.PRIVATE
        case SoloPlay.OFF:
            return False
        case _:
            assert_never(house.solo)


@dataclass
class Solo(OwnTable):
    kind: str = "solo"
    played: int = 0  # since it opened
    net: int = 0  # of the rounds for chips among them

    @property
    def traits(self) -> Traits:
        return OWN_TABLE

    def check_can_bet(self, tx: Txn, table: Table, player: Player) -> None:
        if player.id != self.player_id:
            raise refusals.NotYourTable
        if table.deal:
            raise refusals.RoundUnderWay
        flow.check_channel(tx, table.place)
        if not _allows(table.house, table.outlet):
            raise refusals.SoloIsOff if table.house.solo is SoloPlay.OFF else refusals.SoloIsPrivate

    def round_paid(self, tx: Txn, table: Table, players: list[Player], record: Record) -> None:
        self.played += 1
        self.net += record.net(0) if record.stakes is Stakes.CHIPS else 0

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        """Close the table of a player who asked for deletion. Its row goes with the rest of their data."""
        if user_id == self.player_id:
            flow.close(tx, table, News.FINISHED)
            self.played = 0
        return True


class Wanted(NamedTuple):
    table_id: int | None  # until their first hand
    terms: Terms
    is_private: bool


def look_up(tx: Txn, place: Place, user_id: int, private: bool | None) -> Wanted:
    """Return a player's table, and how it would be shown here. Nothing is stored."""
    house, table_id = house_at(tx, place), table_rows.own(tx, Account(place.guild_id, user_id), Solo.kind)
    may_be_public = house.solo is SoloPlay.ANYWHERE and economy_of(tx, place.guild_id).allows_table(place)
    wants_private = players.preferences(tx, place.guild_id, user_id).private if private is None else private
    return Wanted(table_id, ordinary_terms(house), wants_private or not may_be_public)


def sit(tx: Txn, table: Table, opening: Opening, player: Player) -> bool:
    """Bring the table here, or open it. Return True if it is ready for a bet, and False if a hand is open."""
    if fetch(tx, table, opening) and table.deal:
        return False
    flow.open_table(tx, table, opening, Solo(player_id=player.id))
    flow.keep_up_with_admins(tx, table)
    betting.available_to(tx, table, player)
    table.seating.seat(tx, table, player)
    return True


def bet(tx: Txn, table: Table, click: Click, main: Amount | None, sides: Mapping[SideBet, Amount]) -> None:
    """Place a bet. With no amount it is the player's last, or else the smallest."""
    last, terms = table.last_bets.get(click.player.id), table.terms
    if main is None and last and terms.min_bet <= last.main <= terms.max_bet:
        betting.rebet(tx, table, click, None)
    else:
        betting.place_bet(tx, table, click, main or terms.min_bet, sides)
