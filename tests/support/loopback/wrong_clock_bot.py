"""The bot on a machine whose date is out by the seconds in the file `clock-offset`, with chores many times a second."""

import time
from pathlib import Path

true_time = time.time
time.time = lambda: true_time() + float(Path("clock-offset").read_text())

from bot.cli import main  # noqa: E402
from cogs.background import chores  # noqa: E402

chores.EVERY_SECONDS = 0.05
main()
