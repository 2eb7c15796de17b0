"""What this feature adds to the core."""

from bot.ui.additions import Additions

ADDITIONS = Additions()
