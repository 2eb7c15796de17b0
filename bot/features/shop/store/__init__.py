"""The SQL of the shop feature."""
