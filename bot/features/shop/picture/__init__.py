"""The pictures of the shop feature."""
