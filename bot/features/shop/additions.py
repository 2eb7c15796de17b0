"""What this feature adds to the core."""

from bot.features.shop import store
from bot.features.shop.store import audit
from bot.store.stored_data import StoredData
from bot.ui.additions import Additions

ADDITIONS = Additions(stored=StoredData(store.TABLES, audits=(audit.faults,)))
