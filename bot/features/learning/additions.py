"""What this feature adds to the core."""

from bot.features.learning import store
from bot.features.learning.messages.hints_on_show import Hints
from bot.features.learning.rules import drilling
from bot.features.learning.store import audit
from bot.store.stored_data import StoredData
from bot.ui.additions import Additions

ADDITIONS = Additions(
    watchers=(Hints,), stored=StoredData(store.TABLES, audits=(audit.faults,), holdovers=(drilling.hold_over_try,))
)
