"""A break from betting, which a player takes for themselves and nobody can shorten."""

from bot.features.breaks.rules import is_on_a_break, refuse_if_on_a_break
from bot.features.breaks.store import on_a_break_in

__all__ = ["is_on_a_break", "on_a_break_in", "refuse_if_on_a_break"]
