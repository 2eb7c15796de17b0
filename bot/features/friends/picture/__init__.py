"""The pictures of the friends feature."""
