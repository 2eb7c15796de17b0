"""What this feature adds to the core."""

from bot.features.friends import store
from bot.features.friends.rules import rivalries
from bot.store.stored_data import StoredData
from bot.ui.additions import Additions

ADDITIONS = Additions(
    stored=StoredData(store.TABLES, audits=store.AUDITS, holdovers=(rivalries.hold_over_losses,)),
)
