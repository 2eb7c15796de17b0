"""What every table for one player does: it goes wherever they ask for it, and a bet is dealt at once."""

from dataclasses import dataclass, replace

from bot.refusal import Refusal
from bot.store.casinos import players
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.transactions import Txn
from bot.tables import dealing, flow, refusals
from bot.tables.flow import Opening
from bot.tables.state import News, Outlet, Stage
from bot.tables.table import Seating, Table
from bot.tables.traits import IDLE_SECONDS, Limit, Traits

HAND_SECONDS = 10 * 60

OWN_TABLE = Traits(Limit.PER_KIND, stays_in_channel=False, deals_in_one_frame=True, hurries_the_idle=False)


@dataclass
class OwnTable(Seating):
    player_id: int = 0

    @property
    def owner_id(self) -> int | None:
        return self.player_id or None

    def emptied(self) -> Seating:
        return type(self)(player_id=self.player_id)

    def adapt(self, tx: Txn, table: Table, house: House) -> House:
        chosen = players.preferences(tx, table.place.guild_id, self.player_id)
        is_theirs_to_read = table.outlet is Outlet.PRIVATE or table.place.is_personal
        return replace(
            chosen.with_look(house),
            seats=1,
            together=False,
            betting_seconds=IDLE_SECONDS,
            turn_seconds=HAND_SECONDS,
            insurance_seconds=HAND_SECONDS,
            pace=chosen.pace or house.pace,
            language=(is_theirs_to_read and chosen.language) or house.language,
        )

    def follow_house(self, tx: Txn, table: Table, house: House) -> None:
        flow.apply_house(tx, table, house)

    def await_bets(self, tx: Txn, table: Table) -> None:
        table.stage, table.deadline = Stage.BETTING, tx.now + IDLE_SECONDS

    def refusal_for_onlooker(self, tx: Txn, table: Table, user_id: int) -> Refusal:
        return refusals.NotYourTable()

    def seat(self, tx: Txn, table: Table, player: Player) -> None:
        table.seated = [player]

    def move_on(self, tx: Txn, table: Table) -> None:
        if table.stage is Stage.BETTING and table.bets:
            dealing.start_round(tx, table)

    def time_up(self, tx: Txn, table: Table) -> None:
        flow.close(tx, table, News.IDLE)

    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        if user_id != self.player_id:
            raise refusals.NotYourTable
        if table.deal:
            raise refusals.RoundUnderWay
        flow.close(tx, table, News.FINISHED)
        return 0


def fetch(tx: Txn, table: Table, opening: Opening) -> bool:
    """Bring the table to where it is asked for. Return False if it is closed."""
    if table.stage is Stage.CLOSED:
        return False
    table.place, table.outlet, table.locale = opening
    flow.restart_clock(tx, table)
    return True
