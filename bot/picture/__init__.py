"""Everything that is drawn. It knows the scene that it is given, and nothing of Discord or the database."""
