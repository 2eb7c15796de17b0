"""A round in motion."""
