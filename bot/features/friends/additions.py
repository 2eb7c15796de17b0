"""What this feature adds to the core."""

from bot.features.friends import store
from bot.store.stored_data import StoredData
from bot.ui.additions import Additions

ADDITIONS = Additions(
    stored=StoredData(store.TABLES),
)
