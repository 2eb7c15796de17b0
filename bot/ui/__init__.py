"""A table as a Discord message: text, buttons, picture, the message writer and translations."""
