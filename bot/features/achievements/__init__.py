"""What players can earn besides chips, and the medals that show it."""

from bot.features.achievements.rules import of_wins
from bot.features.achievements.store import award

__all__ = ["award", "of_wins"]
