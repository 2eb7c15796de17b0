"""What this feature adds to the core."""

from bot.store.stored_data import Exempt, StoredData, StoredTable
from bot.ui.additions import Additions

_MUST_OUTLIVE = Exempt("It holds only salted hashes, which a restore needs in order to repeat a deletion.")

ADDITIONS = Additions(stored=StoredData((StoredTable("deletions", _MUST_OUTLIVE, _MUST_OUTLIVE, _MUST_OUTLIVE),)))
