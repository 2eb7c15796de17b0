"""What a running bot says of itself, in a file beside the database that `status` and `doctor` read.

The bot locks the file for as long as it lives, so a death shows at once. It stamps each report with the monotonic
clock, which all processes share, so a freeze shows whatever the date is.
"""

import fcntl
import os
import time
from enum import StrEnum
from pathlib import Path

from msgspec import DecodeError, Struct, json

FROZEN_SECONDS = 60
REPORT_BYTES = 4096  # every report is padded to this and written in place, which works on a full disk


class Timings(Struct, frozen=True):
    """How long something took, in seconds. The figures are rounded up by at most a tenth."""

    count: int = 0
    median: float | None = None
    p95: float | None = None
    slowest: float | None = None


class LastHour(Struct, frozen=True):
    answers: Timings = Timings()
    late_answers: int = 0
    uploads: Timings = Timings()
    rate_limited: int = 0
    pictures_kept: int = 0
    pictures_not_kept: int = 0


class Report(Struct, frozen=True):
    version: str
    uptime_seconds: int
    connected: bool
    database_damaged: bool
    tables: int
    players: int
    replica_lag_seconds: float | None  # none if there is no replica
    emojis_work: bool
    pictures_on: bool
    uploads_are_quick: bool
    date_confirmed: bool
    machine_clock_ahead_seconds: int
    last_hour: LastHour


class State(StrEnum):
    WELL = "well"
    DISCONNECTED = "disconnected"
    DAMAGED = "damaged"
    FROZEN = "frozen"
    DEAD = "dead"
    STOPPED = "stopped"


class Sighting(Struct, frozen=True):
    """How the bot is, with its latest report if it is running."""

    state: State
    report: Report | None = None
    silent_seconds: float = 0


class _Stamped(Struct):
    at: float
    report: Report


def path_beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.status")


class ReportFile:
    """The bot's end of the file. Only the process that has claimed the database may open it."""

    def __init__(self, database: Path) -> None:
        self._path = path_beside(database)
        self._handle = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        os.ftruncate(self._handle, 0)
        fcntl.flock(self._handle, fcntl.LOCK_EX)  # a reader holds it only for an instant

    def write(self, report: Report) -> None:
        os.pwrite(self._handle, json.encode(_Stamped(time.monotonic(), report)).ljust(REPORT_BYTES), 0)

    def close(self, was_asked_to_stop: bool) -> None:
        """A file that is left behind shows that the bot died."""
        if was_asked_to_stop:
            self._path.unlink(missing_ok=True)
        os.close(self._handle)


def look(database: Path) -> Sighting:
    """Find out how the bot that uses this database is, without disturbing it."""
    try:
        with path_beside(database).open("rb", buffering=0) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                stamped = _read(file.fileno())
            else:
                return Sighting(State.DEAD)
    except FileNotFoundError:
        return Sighting(State.STOPPED)
    if not stamped:
        return Sighting(State.DISCONNECTED)
    report, silent_seconds = stamped.report, time.monotonic() - stamped.at
    if silent_seconds > FROZEN_SECONDS:
        state = State.FROZEN
    elif report.database_damaged:
        state = State.DAMAGED
    else:
        state = State.WELL if report.connected else State.DISCONNECTED
    return Sighting(state, report, silent_seconds)


def _read(handle: int) -> _Stamped | None:
    """Return none if the first report is still to come. A read that overlaps a write is made again."""
    while (text := os.pread(handle, REPORT_BYTES, 0)) != os.pread(handle, REPORT_BYTES, 0):
        pass
    try:
        return json.decode(text, type=_Stamped)
    except DecodeError:
        return None
