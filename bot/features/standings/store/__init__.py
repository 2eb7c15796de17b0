"""The SQL of the standings feature."""
