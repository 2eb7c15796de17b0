"""What the coach and the trainer say."""
