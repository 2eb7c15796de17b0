"""What this feature adds to the core."""

from bot.features.chips import rules
from bot.store.stored_data import StoredData
from bot.tables.hooks import TableHooks
from bot.ui.additions import Additions

ADDITIONS = Additions(
    stored=StoredData(holdovers=(rules.hold_over_given,)),
    at_tables=TableHooks(when_short_of_chips=(rules.refuse_if_broke,)),
)
