"""The steps from each format to the next. One in Python uses nothing of the bot's, which goes on changing."""
