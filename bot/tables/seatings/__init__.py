"""The kinds of seating, by the name that is stored."""

from bot.features.crowd.seating import Crowd
from bot.tables.seating import Seating
from bot.tables.seatings.shared import Shared
from bot.tables.seatings.solo import Solo
from bot.tables.seatings.tournament.final import Final
from bot.tables.seatings.tournament.qualifier import Qualifier
from bot.tables.seatings.tournament.qualifying import Qualifying
from bot.tables.seatings.tournament.sign_up import SignUp

KINDS: dict[str, type[Seating]] = {
    each.kind: each for each in (Shared, Solo, Crowd, SignUp, Qualifying, Qualifier, Final)
}

__all__ = ["KINDS", "Crowd", "Final", "Qualifier", "Qualifying", "Shared", "SignUp", "Solo"]
