"""The SQL of the privacy feature."""
