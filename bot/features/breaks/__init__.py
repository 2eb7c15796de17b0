"""A break from betting, which a player takes for themselves and nobody can shorten."""

from bot.features.breaks.rules import refuse_if_on_a_break

__all__ = ["refuse_if_on_a_break"]
