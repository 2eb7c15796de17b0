"""The one source of time. Everything that waits does it here, so that tests and the demo can supply their own.

The machine's date may be wrong, or be changed at any moment. So the bot takes the date from Discord as it logs in, and
from then on counts seconds on the monotonic clock. Discord's later answers correct that count, but never backwards.
"""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

log = logging.getLogger(__name__)

TOLERANCE_SECONDS = 1  # beyond what a date in whole seconds and a request's own length leave open
WRONG_SECONDS = 300  # a clock that is further out than this has a fault, not drift
ANSWERS_TO_OVERRULE = 3  # in a row, for a date that the machine does not share
SLOWING = 0.05  # the share of each second that is left out while the count is ahead
UNSECONDED_SECONDS = 24 * 3600  # for which Discord must keep to a date that the machine does not share


class Clock(ABC):
    @abstractmethod
    def now(self) -> float:
        """Return the seconds since 1970, which is how Discord's countdowns take a deadline."""

    @property
    def is_date_confirmed(self) -> bool:
        """Whether the date is sure enough for something that cannot be undone, such as a deletion."""
        return True

    def processor_seconds(self) -> float:
        """Return the processor time that the event loop's thread has used."""
        return time.thread_time()

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        """Return, with the event cleared, once it is set or the time has come."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None if until is None else max(until - self.now(), 0.001)):
                await event.wait()
        event.clear()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), self.now() + seconds)


class _Anchor(NamedTuple):
    """The date at one reading of the monotonic clock. It is replaced whole, because other threads read it."""

    reading: float
    date: float
    seconds_to_lose: float = 0


class SteadyClock(Clock):
    """The clock of a real run. Setting the machine's date does not move it."""

    def __init__(
        self, monotonic: Callable[[], float] = time.monotonic, machine_date: Callable[[], float] = time.time
    ) -> None:
        self._monotonic, self._machine_date = monotonic, machine_date
        self._anchor = _Anchor(monotonic(), machine_date())
        self._has_heard = False
        self._agreed_since: float | None = None  # none until Discord has given the date, and while it disputes it
        self._agreed_at = 0.0
        self._disputes = 0

    def now(self) -> float:
        anchor = self._anchor
        elapsed = self._monotonic() - anchor.reading
        return anchor.date + elapsed - min(anchor.seconds_to_lose, elapsed * SLOWING)

    @property
    def is_date_confirmed(self) -> bool:
        """Discord must agree with the count, and either the machine does too or that has lasted for a day."""
        if self._agreed_since is None:
            return False
        now, has_lasted = self.now(), self._agreed_at >= self._agreed_since + UNSECONDED_SECONDS
        return self._machine_shares(now) or (has_lasted and now < self._agreed_at + UNSECONDED_SECONDS)

    @property
    def machine_seconds_ahead(self) -> float:
        return self._machine_date() - self.now()

    def note_discords_date(self, earliest: float, latest: float) -> None:
        """Take note that, by Discord's clock, the present lies between these two moments."""
        now = self.now()
        if earliest - TOLERANCE_SECONDS <= now <= latest + TOLERANCE_SECONDS:
            self._agree(now)
        elif not self._has_heard:  # this is the login, so no timer is running yet
            self._jump(earliest)
        elif latest < now < latest + WRONG_SECONDS:
            self._anchor = _Anchor(self._monotonic(), now, seconds_to_lose=now - latest)
            self._agree(now)
        else:
            self._disputes += 1
            is_overruled = self._disputes >= ANSWERS_TO_OVERRULE
            is_seconded = self._machine_shares(earliest) and self._machine_date() > (now + earliest) / 2
            if now < earliest and (is_seconded or is_overruled):
                self._jump(earliest)  # the monotonic clock stands still while a machine is suspended
            elif is_overruled:
                self._agreed_since = None
        self._has_heard = True

    def _machine_shares(self, date: float) -> bool:
        return abs(self._machine_date() - date) < WRONG_SECONDS

    def _agree(self, now: float) -> None:
        self._agreed_at, self._disputes = now, 0
        if self._agreed_since is None:
            self._agreed_since = now

    def _jump(self, date: float) -> None:
        if abs(seconds := date - self.now()) >= WRONG_SECONDS:
            log.warning("the bot's clock was set by %+.0f s, to agree with Discord's", seconds)
            self._agreed_since = None
        self._anchor = _Anchor(self._monotonic(), date)
        self._agree(date)
