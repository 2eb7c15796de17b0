"""The table message: what it shows, and the writer that keeps it current."""
