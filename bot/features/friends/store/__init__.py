"""The SQL of the friends feature, and the tables that it declares to the core."""

from bot.store.stored_data import StoredTable

TABLES: tuple[StoredTable, ...] = ()
