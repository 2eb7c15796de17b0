"""Rate limits, on the bot and on each person."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.refusal import Moment, Refusal
from bot.translatable import N_

_MIN_KEYS_TO_SWEEP = 1000  # with fewer, those that have gone idle are not worth looking for


class TryAgainAt(Refusal):
    next_at: Moment
    said = N_("You did that a moment ago, so wait a little before the next.")


class Rate:
    """A steady rate with room for a burst, kept for any number of keys."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._interval = 1 / per_second
        self._slack = (burst - 1) * self._interval
        self._busy_until: dict[int, float] = {}
        self._sweep_at = _MIN_KEYS_TO_SWEEP

    def free_at(self, key: int, now: float) -> float:
        return max(now, self._busy_until.get(key, now) - self._slack)

    def reserve(self, key: int, now: float) -> float:
        """Take the next turn, and return when it is."""
        if len(self._busy_until) >= self._sweep_at:
            self._busy_until = {each: until for each, until in self._busy_until.items() if until > now}
            self._sweep_at = _MIN_KEYS_TO_SWEEP + 2 * len(self._busy_until)
        turn = self.free_at(key, now)
        self._busy_until[key] = max(now, self._busy_until.get(key, now)) + self._interval
        return turn

    def allows(self, key: int, now: float) -> bool:
        """Take a turn only if there is one now."""
        if is_free := self.is_free(key, now):
            self.reserve(key, now)
        return is_free

    def is_free(self, key: int, now: float) -> bool:
        return self.free_at(key, now) <= now + 1e-4  # sums of intervals are not exact

    def give_back(self, key: int, now: float) -> None:
        self._busy_until[key] = self._busy_until.get(key, now) - self._interval

    @contextmanager
    def spending(self, key: int, now: float) -> Iterator[None]:
        """Take a turn or refuse. Work that fails gives its turn back."""
        if not self.allows(key, now):
            raise TryAgainAt(self.free_at(key, now))
        try:
            yield
        except Exception:
            self.give_back(key, now)
            raise
