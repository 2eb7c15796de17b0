"""What this feature adds to the core."""

from bot.features.standings import store
from bot.features.standings.store import seasons
from bot.store.jobs import JobKind
from bot.store.stored_data import StoredData
from bot.ui.additions import Additions

ADDITIONS = Additions(stored=StoredData(store.TABLES, long_jobs={JobKind.SEASON: seasons.season_slice}))
