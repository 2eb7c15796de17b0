"""The two kinds of table that the core has. Features add others."""
