"""How much a file may hold."""

from bot.features.imports.files.refusals import FileTooBig
from bot.game.chips import MAX_CHIPS

MAX_BYTES = 20_000_000
MAX_ROWS = 200_000
MAX_RECORDS = 5 * MAX_ROWS  # counting other servers' rows, and a wallet and a bank that are listed apart
MAX_COLUMNS = 200  # of those that mean nothing here, and are only named as ignored
MAX_EXPORTED = 1000 * MAX_CHIPS  # grants and winnings can take a balance past what anyone may type


def too_big() -> FileTooBig:
    return FileTooBig(MAX_BYTES // 10**6, MAX_ROWS)
