"""The messages and forms of the imports feature."""
