"""The proof of a shuffle, which a player can check offline."""
