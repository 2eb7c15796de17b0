"""The /shop command, and its buttons for players and admins."""
