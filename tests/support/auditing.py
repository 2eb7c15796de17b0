from bot.store.disk import checks
from bot.tables.audit import faults


def examine(file):
    """The first faults in a database or a backup, and a line on what it holds."""
    verdict = checks.examine_any(file, faults, file.parent)
    return verdict.faults, verdict.holding
