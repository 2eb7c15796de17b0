"""The kinds of seating, by the name that is stored."""

from bot.features.crowd.seating import Crowd
from bot.features.tournaments.seating.final import Final
from bot.features.tournaments.seating.qualifier import Qualifier
from bot.features.tournaments.seating.qualifying import Qualifying
from bot.features.tournaments.seating.sign_up import SignUp
from bot.tables.seating import Seating
from bot.tables.seatings.shared import Shared
from bot.tables.seatings.solo import Solo

KINDS: dict[str, type[Seating]] = {
    each.kind: each for each in (Shared, Solo, Crowd, SignUp, Qualifying, Qualifier, Final)
}

__all__ = ["KINDS", "Crowd", "Final", "Qualifier", "Qualifying", "Shared", "SignUp", "Solo"]
