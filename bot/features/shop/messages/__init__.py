"""The messages and forms of the shop feature."""
