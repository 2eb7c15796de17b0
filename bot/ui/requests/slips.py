"""A double tap counts once, whatever button the first tap has brought under the finger."""

SLIP_MILLISECONDS = 400
REMEMBERED_MILLISECONDS = 5000  # in case clicks arrive out of order
_TIME_SHIFT = 22  # a Discord id is its time in milliseconds, above 22 other bits


class Slips:
    """It goes by the times in Discord's ids, which no delay on the way here can change."""

    def __init__(self) -> None:
        self._counted: dict[int, list[tuple[int, int]]] = {}  # by person, who tapped last at the end: when, and on what

    def is_slip(self, interaction_id: int, message_id: int, user_id: int) -> bool:
        """Return whether a tap is too close to a counted one on the same message, or to one from before it appeared."""
        at, posted_at = interaction_id >> _TIME_SHIFT, message_id >> _TIME_SHIFT
        recent = [tap for tap in self._counted.get(user_id, ()) if tap[0] > at - REMEMBERED_MILLISECONDS]
        if any(abs(at - then) < SLIP_MILLISECONDS and (on == message_id or then <= posted_at) for then, on in recent):
            return True
        self._counted.pop(user_id, None)
        self._counted[user_id] = [*recent, (at, message_id)]
        while self._counted[longest_ago := next(iter(self._counted))][-1][0] < at - REMEMBERED_MILLISECONDS:
            del self._counted[longest_ago]
        return False
