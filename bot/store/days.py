"""Days, which begin at midnight UTC."""

from bot.store.retention.servers import DAY


def day_of(moment: float) -> int:
    return int(moment // DAY)


def next_midnight(moment: float) -> float:
    return (moment // DAY + 1) * DAY
