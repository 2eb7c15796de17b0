"""How much a file may hold."""

from bot.game.chips import MOST_CHIPS
from bot.ui.balance_files.refusals import FileTooBig

MOST_BYTES = 20_000_000
MOST_ROWS = 200_000
MOST_RECORDS = 5 * MOST_ROWS  # counting other servers' rows, and a wallet and a bank that are listed apart
MOST_COLUMNS = 200  # of those that mean nothing here, and are only named as ignored
MOST_EXPORTED = 1000 * MOST_CHIPS  # grants and winnings can take a balance past what anyone may type


def too_big() -> FileTooBig:
    return FileTooBig(MOST_BYTES // 10**6, MOST_ROWS)
