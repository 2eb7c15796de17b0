"""The SQL of the staff feature."""
