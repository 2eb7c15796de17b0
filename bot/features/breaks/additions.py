"""What this feature adds to the core."""

from bot.features.breaks import rules, store
from bot.store.stored_data import StoredData
from bot.tables.hooks import TableHooks
from bot.ui.additions import Additions

ADDITIONS = Additions(
    at_tables=TableHooks(before_betting=(rules.refuse_if_on_a_break,), sitting_out=(store.on_a_break_in,)),
    stored=StoredData(store.TABLES, audits=(store.faults,)),
)
