"""Tournaments, from the sign-up through the qualifier to the final."""
