"""The last 30 days of a casino's chips, for its admins: how many there are, and where they came from and went."""

from bot.features.circulation.store import note_deletion

__all__ = ["note_deletion"]
