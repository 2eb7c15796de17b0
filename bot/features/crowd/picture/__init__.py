"""The pictures of the crowd feature."""
