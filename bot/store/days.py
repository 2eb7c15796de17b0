"""Calendar days, which begin at midnight UTC."""

HOUR = 60 * 60  # in seconds
DAY = 24 * HOUR


def day_of(moment: float) -> int:
    """Return the number of whole days from 1970 to this moment."""
    return int(moment // DAY)


def next_midnight(moment: float) -> float:
    return (moment // DAY + 1) * DAY
