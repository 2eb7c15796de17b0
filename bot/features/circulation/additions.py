"""What this feature adds to the core."""

from bot.features.circulation import store
from bot.game.record import Stakes
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn
from bot.tables.hooks import PaidSeat, TableHooks
from bot.ui.additions import Additions


def _count_player(tx: Txn, paid: PaidSeat) -> None:
    if paid.record.stakes in (Stakes.CHIPS, Stakes.TOURNAMENT):
        store.note_active(tx, paid.wallet)


ADDITIONS = Additions(
    at_tables=TableHooks(when_paid=(_count_player,)), stored=StoredData(store.TABLES, audits=(store.faults,))
)
