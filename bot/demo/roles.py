"""The simulated server's roles, and who starts with them."""

from typing import NamedTuple

from discord import Permissions


class Role(NamedTuple):
    name: str
    holders: tuple[str, ...] = ()
    colour: int = 0  # none
    permissions: Permissions = Permissions.none()


# Highest first, and all below the bot's own. Only the first has any power until an admin names one in the settings.
ROLES = (
    Role("Admins", ("Ana",), 0xFF8A80, Permissions(manage_guild=True, manage_roles=True)),
    Role("Champion", colour=0xF0C04A),
    Role("High rollers", colour=0xD49CFF),
    Role("Moderators", ("Cleo",), 0x6FD6A8),
    Role("Organisers", ("Cleo",)),
    Role("Regulars", ("Ana", "Ben", "Cleo")),
)
