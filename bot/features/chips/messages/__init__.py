"""The messages and forms of the chips feature."""
