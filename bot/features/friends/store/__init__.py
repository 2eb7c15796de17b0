"""The SQL of the friends feature, and the tables that it declares to the core."""

from bot.features.friends.store import rivalries

TABLES = (*rivalries.TABLES,)
AUDITS = (rivalries.faults,)
