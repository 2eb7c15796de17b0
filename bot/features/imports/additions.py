"""What this feature adds to the core."""

from bot.features.imports import rules, store
from bot.store.jobs import JobKind
from bot.store.stored_data import StoredData
from bot.ui.additions import Additions

ADDITIONS = Additions(stored=StoredData(store.TABLES, long_jobs={JobKind.IMPORT: rules.import_slice}))
