"""The tables of the friends feature. A duel's table is a challenge until that is accepted."""
