"""What this feature adds to the core."""

from bot.features.circulation import store
from bot.game.record import Stakes
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn
from bot.tables.hooks import PaidSeat, TableHooks
from bot.ui.additions import Additions


def _count_player(tx: Txn, paid: PaidSeat) -> None:
    """Count whoever has played. A tournament bets and stands for the absent, so there it takes a move of their own."""
    has_moved = any(logged.seat == paid.seat and not logged.forced for logged in paid.record.log)
    if paid.record.stakes is Stakes.CHIPS or (paid.record.stakes is Stakes.TOURNAMENT and has_moved):
        store.note_active(tx, paid.wallet)


ADDITIONS = Additions(
    at_tables=TableHooks(when_paid=(_count_player,)), stored=StoredData(store.TABLES, audits=(store.faults,))
)
