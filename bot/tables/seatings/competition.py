"""What the tables of tournaments and duels have in common."""

from bot.store.transactions import Txn
from bot.tables.refusals import TournamentStarted
from bot.tables.table import Seating, Table


class Competition(Seating):
    """Whoever has a place keeps it until the end, so neither leaving nor a deletion is a way out of losing."""

    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        raise TournamentStarted

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        return not self.has_place(tx, table, user_id)
