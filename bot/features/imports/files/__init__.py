"""Files of balances, for moving a server here from another bot, or away.

CSV and JSON both become a `Table`, whose columns are then guessed or picked. That is done in the side process, so
nothing here imports discord.
"""
