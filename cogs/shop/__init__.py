"""/shop."""
