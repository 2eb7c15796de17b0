"""The coroutine that owns a table. It takes requests and deadlines one at a time, and never awaits Discord."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from bot.game.chips import in_chips
from bot.game.refusal import Refusal
from bot.store.database import Database
from bot.store.house import Place
from bot.store.refusals import StorageFailed
from bot.tables import flow, refusals, steps
from bot.tables.clock import Clock
from bot.tables.state import Stage
from bot.tables.steps import Action, Shown
from bot.tables.view import TableView

log = logging.getLogger(__name__)

MOST_WAITING = 64
RETRY_SECONDS = 2
MOST_CRASHES = 3  # in a row, before the table is refunded and closed


class Request(NamedTuple):
    action: Action[Any]
    then: Callable[[], None] | None  # called before anything else can happen at the table
    arrived: float
    done: asyncio.Future[Any]


class Dealer:
    def __init__(self, place: Place, database: Database, clock: Clock, show: Callable[[Shown], None]) -> None:
        self.place = place
        self.view: TableView | None = None
        self._database = database
        self._clock = clock
        self._show = show
        self._inbox: deque[Request] = deque()
        self._wake = asyncio.Event()
        self._deadline: float | None = None  # none while the table is closed
        self._crashes = 0
        self._timer_is_stale = True  # after a restart or a failed write, time lost is not held against the players

    def submit(self, action: Action[Any], then: Callable[[], None] | None) -> asyncio.Future[Any]:
        if len(self._inbox) >= MOST_WAITING:
            raise refusals.TableBusy
        done = asyncio.get_running_loop().create_future()
        self._inbox.append(Request(action, then, self._clock.now(), done))
        self._wake.set()
        return done

    def resume(self) -> None:
        self._deadline = 0

    async def run(self) -> None:
        """Returns once the table is closed and nobody is waiting."""
        while self._inbox or self._deadline is not None:
            if self._inbox and (self._deadline is None or self._inbox[0].arrived < self._deadline):
                await self._serve(self._inbox.popleft())
            elif self._deadline is not None and self._clock.now() >= self._deadline:
                await self._keep_time()
            else:
                await self._clock.wait(self._wake, self._deadline)

    async def _serve(self, request: Request) -> None:
        try:
            result, shown = await self._database.run(steps.take_step, self.place, request.action)
            self._timer_is_stale &= shown.view.deadline <= self._clock.now()
            self._publish(shown)
            if request.then:
                request.then()
        except Exception as error:
            if isinstance(error, StorageFailed):
                self._timer_is_stale = True
            elif not isinstance(error, Refusal):
                self._deadline = 0  # the step changed nothing; see at once whether the table itself is sound
            if not request.done.cancelled():
                request.done.set_exception(error)
        else:
            if not request.done.cancelled():
                request.done.set_result(result)

    async def _keep_time(self) -> None:
        try:
            if self._crashes >= MOST_CRASHES:
                refunded, shown = await self._database.run(steps.abandon, self.place)
                log.error("%s cannot go on: %d stakes refunded, table closed", self._where(), refunded)
            else:
                action = flow.resume if self._timer_is_stale else flow.tick
                _, shown = await self._database.run(steps.take_step, self.place, action)
            self._crashes, self._timer_is_stale = 0, False
            self._publish(shown)
        except StorageFailed:
            self._deadline, self._timer_is_stale = self._clock.now() + RETRY_SECONDS, True
        except Exception:
            self._crashes += 1
            log.exception("%s crashed; starting again from its journal", self._where())
            self._deadline = self._clock.now() + RETRY_SECONDS

    def _where(self) -> str:
        return f"{self.place} round={self.view.number}" if self.view and self.view.number else str(self.place)

    def _publish(self, shown: Shown) -> None:
        before, view = self.view, shown.view
        self.view, self.place = view, view.place
        self._deadline = None if view.stage is Stage.CLOSED else view.deadline
        was = before.stage if before else Stage.CLOSED
        if view.round and view.round.round_id and was not in (Stage.BETTING, Stage.CLOSED):
            nets = " ".join(f"{in_chips(seat.net):+}" for seat in view.round.seats)
            log.info("%s paid (%s): %s", self._where(), view.round.stakes, nets)
        if was is Stage.CLOSED and view.stage is not Stage.CLOSED:
            log.info("%s open", self._where())
        elif was is not Stage.CLOSED and view.stage is Stage.CLOSED:
            log.info("%s closed: %s", self._where(), view.notes[-1].news)
        self._show(shown)
