"""The coach and the trainer."""
