"""Statistics, leaderboards and seasons."""
