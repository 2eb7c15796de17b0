"""Playing: the commands that open a table, and its buttons."""
