"""Balances brought in from a file, and written out to one."""

from bot.features.imports.store import everyone_listed

__all__ = ["everyone_listed"]
