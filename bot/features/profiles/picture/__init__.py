"""The pictures of the profiles feature."""
