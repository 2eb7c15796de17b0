"""Keeps the outside world told how the running bot is: its report, systemd's watchdog and the heartbeat."""

import asyncio
import logging
import math
from collections.abc import Callable, Coroutine
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

from bot import __version__
from bot.cli.wiring import BlackjackBot
from bot.features.crowd.rules.view import CrowdView
from bot.features.crowd.seating import Crowd
from bot.hosting import restarts, wrong_dates
from bot.hosting.report import Report, ReportFile
from bot.hosting.signs_of_life import Heartbeat, notify_systemd
from bot.hosting.traffic import Event, Traffic
from bot.runtime.clock import SteadyClock
from bot.store.refusals import StorageFailed
from bot.tables.state import Stage
from bot.tables.view import TableView

log = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 0.5
REPORT_EVERY_SECONDS = 5
HEARTBEAT_EVERY_SECONDS = 60


def _players_at(tables: list[TableView]) -> int:
    """Count those who are seated, and each crowd's bettors in the round under way or the next, whichever is more."""
    crowds = (
        max(view.seating.bettors, sum(view.details.holders) if isinstance(view.details, CrowdView) else 0)
        for view in tables
        if isinstance(view.seating, Crowd)
    )
    return len({each.player.id for view in tables for each in view.waiting}) + sum(crowds)


class Monitor:
    """Enter it once the database is open. Leaving it by cancellation, as a signal does, is a clean stop."""

    def __init__(
        self,
        bot: BlackjackBot,
        clock: SteadyClock,
        traffic: Traffic,
        heartbeat_url: str,
        replica_lag: Callable[[], float | None] = lambda: None,
    ) -> None:
        self._bot, self._services, self._clock, self._traffic = bot, bot.services, clock, traffic
        self._heartbeat_url, self._replica_lag = heartbeat_url, replica_lag
        self._loop_time = asyncio.get_running_loop().time
        self._started_at = self._loop_time()
        self._tasks: list[asyncio.Task[None]] = []
        self._has_noted_start = False

    async def __aenter__(self) -> Self:
        self._file = ReportFile(self._services.database.path)
        self._bot.add_listener(self._traffic.on_interaction)
        self._services.gauge.on_keeping(self._count_keeping)
        notify_systemd("READY=1")
        self._spawn(self._keep_reporting())
        self._spawn(self._keep_the_watchdog_off())
        if self._heartbeat_url:
            self._spawn(self._keep_beating(Heartbeat(self._heartbeat_url)))
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        is_clean = kind is asyncio.CancelledError
        if is_clean and self._has_noted_start:
            with suppress(StorageFailed):
                await self._services.database.run(restarts.note_clean_stop)
        self._file.close(was_asked_to_stop=is_clean)

    async def before_connecting(self) -> None:
        """Deal with what earlier runs have left: wrong dates, an unclean stop, and too many connections today."""
        database, self._has_noted_start = self._services.database, True
        self._spawn(wrong_dates.keep_mending(database, self._clock))
        with suppress(StorageFailed):
            if stops := await database.run(restarts.note_start):
                self._spawn(restarts.tell_of_unclean_stops(self._bot, database, self._clock, stops))
        await restarts.wait_for_room_to_connect(self._bot, self._clock)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    def _count_keeping(self, has_worked: bool) -> None:
        self._traffic.count(Event.PICTURE_KEPT if has_worked else Event.PICTURE_NOT_KEPT)

    @property
    def _is_well(self) -> bool:
        return self._services.gateway.is_connected and not self._services.database.damage

    def _report(self) -> Report:
        services = self._services
        tables = [view for view in services.tables.everywhere() if view.stage is not Stage.CLOSED]
        return Report(
            version=__version__,
            uptime_seconds=round(self._loop_time() - self._started_at),
            connected=services.gateway.is_connected,
            database_damaged=bool(services.database.damage),
            tables=len(tables),
            players=_players_at(tables),
            replica_lag_seconds=None if (lag := self._replica_lag()) is None else round(lag, 1),
            emojis_work=services.emojis.writer(four_colour=False) is not None,
            pictures_on=services.pictures,
            uploads_are_quick=services.gauge.uploads_are_quick,
            date_confirmed=self._clock.is_date_confirmed,
            machine_clock_ahead_seconds=round(self._clock.machine_seconds_ahead),
            last_hour=self._traffic.last_hour(),
        )

    async def _keep_reporting(self) -> None:
        """Report every few seconds, and at once when the bot becomes well or stops being so."""
        due, was_well = -math.inf, False
        while True:
            if self._loop_time() >= due or self._is_well != was_well:
                due, was_well = self._loop_time() + REPORT_EVERY_SECONDS, self._is_well
                try:
                    await asyncio.to_thread(self._file.write, self._report())
                except OSError as error:
                    log.debug("the report for the status command was not written: %s", error)
            await asyncio.sleep(LOOK_EVERY_SECONDS)

    async def _keep_the_watchdog_off(self) -> None:
        """It asks only that the loop turns, since a restart would not mend an outage."""
        while True:
            notify_systemd("WATCHDOG=1")
            await asyncio.sleep(REPORT_EVERY_SECONDS)

    async def _keep_beating(self, heartbeat: Heartbeat) -> None:
        due = -math.inf
        while True:
            if self._is_well and self._loop_time() >= due:
                due = self._loop_time() + HEARTBEAT_EVERY_SECONDS - LOOK_EVERY_SECONDS
                await heartbeat.send()
            await asyncio.sleep(LOOK_EVERY_SECONDS)
