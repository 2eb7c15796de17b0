"""The messages and forms of the staff feature."""
