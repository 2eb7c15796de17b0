"""Under overload, pictures go before answers do. They go table by table, so that most tables never notice."""

import asyncio
import logging

from bot.runtime.clock import Clock
from bot.ui.rates import Rate

log = logging.getLogger(__name__)

# For one turn of the event loop, on average; a click takes about ten turns. The most is borne to keep every picture,
# and less for fewer: in a deep overload, the few that are left are not worth everyone's wait.
LEAST_LAG_SECONDS, MOST_LAG_SECONDS = 0.004, 0.015
SHED, SHED_EVERY_SECONDS = 0.15, 0.2
REGAINED_A_SECOND = 0.05
SPARE_A_SECOND = 15
QUIET_SECONDS = 60  # between warnings


class PictureBudget:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lag = 0.0
        self._probing = False
        self._share = 1.0  # of the tables that have pictures, as of the last shedding
        self._shed_at = 0.0
        self._spare = Rate(SPARE_A_SECOND, SPARE_A_SECOND)

    def allows(self, table_id: int) -> bool:
        return table_id * 389 % 1009 / 1009 < self._share_now()

    def has_spare(self) -> bool:
        """Whether there is room for a picture that no table is waiting for."""
        return self._share_now() == 1 and self._spare.allows(0, self._clock.now())

    def _share_now(self) -> float:
        now = self._clock.now()
        if not self._probing:
            self._probing = True
            asyncio.get_running_loop().call_soon(self._note_lag, now)
        return self._share_at(now)

    def _share_at(self, now: float) -> float:
        return min(1, self._share + REGAINED_A_SECOND * (now - self._shed_at))

    def _note_lag(self, since: float) -> None:
        now, self._probing = self._clock.now(), False
        self._lag += (min(now - since, 4 * MOST_LAG_SECONDS) - self._lag) / 8  # one hiccup is not an overload
        bearable = LEAST_LAG_SECONDS + (MOST_LAG_SECONDS - LEAST_LAG_SECONDS) * self._share_at(now)
        if min(self._lag, now - since) > bearable and now >= self._shed_at + SHED_EVERY_SECONDS:
            if now >= self._shed_at + QUIET_SECONDS:
                log.warning("overloaded: some tables go without pictures until it passes")
            self._share, self._shed_at = max(0, self._share_at(now) - SHED), now
