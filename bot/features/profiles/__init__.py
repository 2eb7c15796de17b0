"""A player's profile, which draws on their standings, achievements, skills and purchases."""
