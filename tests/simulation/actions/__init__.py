"""What can happen. To add to it, write a function with `@action(weight)` in one of these modules.

One that moves chips away from a table first tells `world.count` what it is asking for.
"""

from tests.simulation.actions import (
    admins,
    at_tables,
    bans,
    breaks,
    crowds,
    drills,
    duels,
    evenings,
    gifts,
    own_export,
    players,
    shopping,
    solo,
    surroundings,
    tournaments,
    weeks,
)
from tests.simulation.actions.registry import pick

__all__ = [
    "admins",
    "at_tables",
    "bans",
    "breaks",
    "crowds",
    "drills",
    "duels",
    "evenings",
    "gifts",
    "own_export",
    "pick",
    "players",
    "shopping",
    "solo",
    "surroundings",
    "tournaments",
    "weeks",
]
