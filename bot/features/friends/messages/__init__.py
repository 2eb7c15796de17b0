"""The messages of the friends feature."""
