"""A player's download and deletion, and the removal of data that nobody uses."""
