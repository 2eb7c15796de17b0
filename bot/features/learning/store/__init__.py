"""The SQL of the learning feature."""
