"""A double tap counts once, whatever button the first tap has brought under the finger."""

_MILLISECOND = 1 << 22  # a Discord id is its time, above 22 other bits
_SLIP = 400 * _MILLISECOND
_REMEMBERED = 5000 * _MILLISECOND  # in case clicks arrive out of order


class DoubleTaps:
    """Tells a double tap by the times in Discord's ids, which no delay on the way here can change."""

    def __init__(self) -> None:
        self._counted: dict[int, list[tuple[int, int]]] = {}  # each person's taps, and the messages they were on

    def is_slip(self, interaction_id: int, message_id: int, user_id: int) -> bool:
        """Return whether a tap is too close to a counted one on the same message, or to one from before it appeared."""
        forgotten_before = interaction_id - _REMEMBERED
        recent = [(tap_id, on) for tap_id, on in self._counted.get(user_id, ()) if tap_id > forgotten_before]
        if any(
            abs(interaction_id - tap_id) < _SLIP and (on == message_id or tap_id < message_id) for tap_id, on in recent
        ):
            return True
        self._counted.pop(user_id, None)
        self._counted[user_id] = [*recent, (interaction_id, message_id)]
        while self._counted[longest_ago := next(iter(self._counted))][-1][0] < forgotten_before:
            del self._counted[longest_ago]
        return False
