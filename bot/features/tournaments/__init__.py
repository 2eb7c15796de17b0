"""Tournaments, from the sign-up through the qualifier to the final."""

from bot.features.tournaments.rules.organising import stop_organising

__all__ = ["stop_organising"]
