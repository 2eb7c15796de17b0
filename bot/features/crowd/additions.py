"""What this feature adds to the core."""

from bot.features.crowd import store
from bot.features.crowd.messages.table import CrowdPresenter
from bot.features.crowd.seating import Crowd
from bot.store.stored_data import StoredData
from bot.tables.hooks import TableHooks
from bot.ui.additions import Additions
from bot.ui.table.seatings.presenter import TableKind

ADDITIONS = Additions(
    kinds=(TableKind(Crowd, CrowdPresenter),),
    at_tables=TableHooks(tables_keeping=(store.tables_joined,)),
    stored=StoredData(store.TABLES),
)
