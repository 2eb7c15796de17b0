"""What this feature adds to the core."""

from bot.features.achievements import rules, store
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn
from bot.tables.hooks import PaidSeat, TableHooks
from bot.ui.additions import Additions


def _award_feats(tx: Txn, paid: PaidSeat) -> None:
    store.award(tx, paid.wallet, rules.in_round(paid.record, paid.seat), paid.round)


ADDITIONS = Additions(
    at_tables=TableHooks(when_paid=(_award_feats,), awards=(store.to_tell,)),
    stored=StoredData(store.TABLES, audits=(store.faults,)),
)
