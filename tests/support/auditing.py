from bot.cli.additions import STORED
from bot.store.disk import checks


def examine(file):
    """The first faults in a database or a backup, and a line on what it holds."""
    verdict = checks.examine_any(file, STORED.faults, file.parent)
    return verdict.faults, verdict.holding
