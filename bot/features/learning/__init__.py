"""The coach, the drills, and the record of what each player knows of the chart."""

from bot.features.learning.store.skills import Learner, learner

__all__ = ["Learner", "learner"]
