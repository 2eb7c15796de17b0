"""How each of the core's kinds of table is shown."""
