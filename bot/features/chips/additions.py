"""What this feature adds to the core."""

from bot.features.chips import rules
from bot.tables.hooks import TableHooks
from bot.ui.additions import Additions

ADDITIONS = Additions(at_tables=TableHooks(when_short_of_chips=(rules.refuse_if_broke,)))
