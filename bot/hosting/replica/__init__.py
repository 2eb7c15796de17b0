"""A copy of the database off the machine, kept by Litestream."""
