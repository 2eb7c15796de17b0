"""A tournament apart from its tables: who may hold and enter one, how its players stand, and what they win."""
