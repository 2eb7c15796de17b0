"""What a player wears, as a table stores it."""

from msgspec import Struct


class Outfit(Struct, frozen=True, omit_defaults=True):
    """The stored name of one thing of each kind at most. The shop knows what each name stands for."""

    nameplate: str | None = None
    badge: str | None = None
    back: str | None = None
    felt: str | None = None


NO_OUTFIT = Outfit()
