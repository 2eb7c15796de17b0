"""The commands, buttons and posts of evenings, duels and the week."""
