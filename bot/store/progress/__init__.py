"""How players have done: statistics, standings, drills and achievements."""
