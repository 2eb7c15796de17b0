"""The messages and forms of the standings feature."""
