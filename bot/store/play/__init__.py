"""Tables of play, finished rounds and retired shoes."""
