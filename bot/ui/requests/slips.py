"""A double tap counts once, whatever button the first tap has brought under the finger."""

SLIP_MILLISECONDS = 400
REMEMBERED_MILLISECONDS = 5000  # in case clicks arrive out of order
_TIME_SHIFT = 22  # a Discord id is its time in milliseconds, above 22 other bits


class Slips:
    """It goes by the times in Discord's ids, which no delay on the way here can change."""

    def __init__(self) -> None:
        self._counted_at: dict[tuple[int, int], int] = {}  # by message and person, oldest first

    def is_slip(self, interaction_id: int, message_id: int, user_id: int) -> bool:
        """Return whether a tap is too close to the same person's last counted one. Otherwise it is now that one."""
        at, key = interaction_id >> _TIME_SHIFT, (message_id, user_id)
        if abs(at - self._counted_at.get(key, 0)) < SLIP_MILLISECONDS:
            return True
        self._counted_at.pop(key, None)
        self._counted_at[key] = at
        while self._counted_at[oldest := next(iter(self._counted_at))] < at - REMEMBERED_MILLISECONDS:
            del self._counted_at[oldest]
        return False
