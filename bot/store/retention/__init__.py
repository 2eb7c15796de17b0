"""What is kept, for how long, and a player's right to see and delete it."""
