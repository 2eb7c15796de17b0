"""The kinds of seating, by the name that is stored."""

from bot.tables.seating import Seating
from bot.tables.seatings.shared import Shared
from bot.tables.seatings.solo import Solo
from bot.tables.seatings.tournament import Tournament

KINDS: dict[str, type[Seating]] = {each.kind: each for each in (Shared, Solo, Tournament)}

__all__ = ["KINDS", "Shared", "Solo", "Tournament"]
