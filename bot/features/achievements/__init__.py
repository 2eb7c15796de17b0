"""What players can earn besides chips: feats of the cards, streaks and milestones."""

from bot.features.achievements.catalogue import Achievement
from bot.features.achievements.rules import of_dailies, of_right_decisions, of_todays_tens, of_wins
from bot.features.achievements.store import award, award_at, earned_by

__all__ = [
    "Achievement",
    "award",
    "award_at",
    "earned_by",
    "of_dailies",
    "of_right_decisions",
    "of_todays_tens",
    "of_wins",
]
