"""How much a file may hold, and what reading it may cost."""

from bot.features.imports.files.refusals import FileTooBig
from bot.game.chips import MAX_CHIPS

MAX_BYTES = 20_000_000
MAX_ROWS = 200_000
MAX_MEGABYTES, MAX_SECONDS = 240, 10  # of the side process, which takes about 35 MB by itself
MAX_EXPORTED = 1000 * MAX_CHIPS  # grants and winnings can take a balance past what anyone may type


def too_big() -> FileTooBig:
    return FileTooBig(MAX_BYTES // 10**6, MAX_ROWS)
