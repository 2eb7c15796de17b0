"""The messages and forms of the crowd feature."""
