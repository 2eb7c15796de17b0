"""Where everyone plays at once a button's id holds for the round, so time is what tells a double click."""

import math

HOLD_SECONDS = 0.5


class MoveGuard:
    def __init__(self) -> None:
        self._held_until: dict[int, float] = {}
        self._unshown: set[int] = set()

    def admit(self, user_id: int, now: float) -> bool:
        """True, and the player is held, unless their last move was shown under half a second ago, or not yet."""
        self._held_until = {each: until for each, until in self._held_until.items() if until > now}
        if user_id in self._held_until:
            return False
        self._held_until[user_id] = math.inf
        return True

    def release(self, user_id: int) -> None:
        """Their click came to nothing."""
        self._held_until.pop(user_id, None)

    def moved(self, user_id: int) -> None:
        self._unshown.add(user_id)

    def unshown(self) -> set[int]:
        """Players whose move is made, and in no frame on show yet."""
        return set(self._unshown)

    def shown(self, user_ids: set[int], now: float) -> None:
        self._held_until |= dict.fromkeys(user_ids & self._unshown, now + HOLD_SECONDS)
        self._unshown -= user_ids
