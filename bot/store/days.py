"""Days, which begin at midnight UTC."""

DAY = 86_400


def day_of(moment: float) -> int:
    return int(moment // DAY)


def next_midnight(moment: float) -> float:
    return (moment // DAY + 1) * DAY
