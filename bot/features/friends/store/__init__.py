"""The SQL of the friends feature, and the tables that it declares to the core."""

from bot.features.friends.store import duels, evenings, rivalries

TABLES = (*rivalries.TABLES, *duels.TABLES, *evenings.TABLES)
AUDITS = (rivalries.faults, duels.faults, evenings.faults)
