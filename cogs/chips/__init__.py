"""A player's chips, and where they went."""
