"""What this feature adds to the core."""

from bot.features.shop import store
from bot.features.shop.picture.outfits import art_of
from bot.features.shop.store import audit, purchases
from bot.store.stored_data import StoredData
from bot.tables.hooks import TableHooks
from bot.ui.additions import Additions

ADDITIONS = Additions(
    at_tables=TableHooks(outfits=(purchases.outfits,)),
    art_of=art_of,
    stored=StoredData(store.TABLES, audits=(audit.faults,)),
)
