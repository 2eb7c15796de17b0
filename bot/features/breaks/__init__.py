"""A break from betting, which a player takes for themselves and nobody can shorten."""

from bot.features.breaks.rules import is_on_a_break, refuse_if_on_a_break

__all__ = ["is_on_a_break", "refuse_if_on_a_break"]
