"""Files of balances, for moving a server here from another bot, or away.

A file is read as a stream of `Record`s, whatever its format, and more than once, so that it is never held as objects.
"""

from bot.features.imports.files.reading import BalanceFile, read_balances

__all__ = ["BalanceFile", "read_balances"]
