"""Drills: what to ask each player, and what their decisions say of what they know."""
