"""The one measure, for the whole bot, of whether tables and drills have live pictures.

They do while uploads are quick and the core has time. Each condition is harder to regain than to keep, so neither
flaps. Once uploads have been slow, only trial uploads, which no player waits for, bring pictures back.
"""

import logging
import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean

from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

QUICK_SECONDS = 0.6  # for an upload, on average
RECENT_SECONDS, MIN_AVERAGED = 2, 3  # the average is of the uploads of this long, or else of the last few
MEASURE_EVERY_SECONDS = 0.1

QUICK_TRIAL_SECONDS, QUICK_TRIALS_NEEDED = 0.5, 2
TRIAL_EVERY_SECONDS = 15
MIN_REST_SECONDS, MAX_REST_SECONDS = 10, 3600  # before the first trial; it doubles if pictures did not last
LASTING_SECONDS = 300
MAX_REFUSALS_TO_KEEP = 3  # in a row

# The event loop's share of a core. Under the first, more tables get pictures; over the second, all lose them.
SPARE_CORE, BUSY_CORE = 0.25, 0.5
CORE_WINDOW_SECONDS = 0.5


class PictureGauge:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._landed: deque[tuple[float, float]] = deque()  # when, and after how long
        self._under_way: list[float] = []  # since when
        self._measured_at = 0.0
        self._trial_at: float | None = None  # set while uploads count as slow
        self._quick_trials = self._refusals_to_keep = 0
        self._rest_seconds: float = MIN_REST_SECONDS
        self._quick_since: float | None = None  # none until they have been slow
        self._core_share = 0.0
        self._core_read: tuple[float, float] | None = None  # when, and the processor time then
        self._on_keeping: list[Callable[[bool], None]] = []

    def on_keeping(self, tell: Callable[[bool], None]) -> None:
        """Ask to be told whether each try at keeping a picture through an edit has worked."""
        self._on_keeping.append(tell)

    @property
    def uploads_are_quick(self) -> bool:
        self._measure()
        return self._trial_at is None

    def allows(self, has_picture: bool) -> bool:
        """Return whether a message may keep its live picture or, if it has none, begin to have one."""
        return self.uploads_are_quick and self._core_share < (BUSY_CORE if has_picture else SPARE_CORE)

    @contextmanager
    def timing_upload(self) -> Iterator[None]:
        self._under_way.append(began := self._clock.now())
        try:
            yield
            if self.is_trial_due:  # a picture that somebody asked for, such as a profile, serves as one
                self.end_trial(self._clock.now() - began)
        finally:
            self._under_way.remove(began)
            if self._trial_at is None:
                self._landed.append((now := self._clock.now(), now - began))
                self._measured_at = min(self._measured_at, began)

    def note_keeping(self, has_worked: bool) -> None:
        """Note whether an edit kept its picture.

        If edits cannot, pictures stop, or they would flicker at each click.
        """
        for tell in self._on_keeping:
            tell(has_worked)
        self._refusals_to_keep = 0 if has_worked else self._refusals_to_keep + 1
        if self._refusals_to_keep >= MAX_REFUSALS_TO_KEEP:
            self._stop_pictures("Discord refuses to keep a picture through an edit")

    @property
    def is_trial_due(self) -> bool:
        return self._trial_at is not None and self._clock.now() >= self._trial_at

    def begin_trial(self) -> None:
        self._trial_at = math.inf

    def end_trial(self, seconds_taken: float) -> None:
        now = self._clock.now()
        self._quick_trials = self._quick_trials + 1 if seconds_taken <= QUICK_TRIAL_SECONDS else 0
        self._trial_at = now if self._quick_trials else now + TRIAL_EVERY_SECONDS
        if self._quick_trials >= QUICK_TRIALS_NEEDED:
            log.info("uploads are quick again, so pictures are back")
            self._trial_at, self._quick_since = None, now

    def _stop_pictures(self, why: str) -> None:
        if self._trial_at is not None:
            return
        log.warning("%s, so play goes on without pictures", why)
        now = self._clock.now()
        did_not_last = self._quick_since is not None and now < self._quick_since + LASTING_SECONDS
        self._rest_seconds = min(2 * self._rest_seconds, MAX_REST_SECONDS) if did_not_last else MIN_REST_SECONDS
        self._trial_at, self._quick_trials, self._refusals_to_keep = now + self._rest_seconds, 0, 0
        self._landed.clear()

    def _measure(self) -> None:
        if (now := self._clock.now()) < self._measured_at + MEASURE_EVERY_SECONDS:
            return
        self._measured_at = now
        self._measure_core(now)
        while len(self._landed) > MIN_AVERAGED and self._landed[0][0] < now - RECENT_SECONDS:
            self._landed.popleft()
        seconds = [took for _, took in self._landed] + [QUICK_SECONDS / 2] * (MIN_AVERAGED - len(self._landed))
        overdue = [now - began for began in self._under_way if now - began > QUICK_SECONDS]
        if (usual := fmean(seconds + overdue)) > QUICK_SECONDS:
            self._stop_pictures(f"uploads take {usual:.1f} s")

    def _measure_core(self, now: float) -> None:
        """Update the loop's share of the core. A window weighs as much as all before it, so a hiccup is no overload."""
        if not self._core_read:
            self._core_read = now, self._clock.processor_seconds()
        elif (window := now - self._core_read[0]) >= CORE_WINDOW_SECONDS:
            used, before = self._clock.processor_seconds(), self._core_share
            weight = window / (window + CORE_WINDOW_SECONDS)
            self._core_share += ((used - self._core_read[1]) / window - before) * weight
            self._core_read = now, used
            if before < BUSY_CORE <= self._core_share:
                log.info("the processor is busy, so play goes on without pictures until it has time")
