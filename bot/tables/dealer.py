"""The coroutine that owns a table. It takes requests and deadlines one at a time, and never awaits Discord."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from bot.game.chips import in_chips
from bot.place import Place
from bot.refusal import Refusal
from bot.runtime.clock import Clock
from bot.store.database import Database
from bot.store.refusals import Damaged, Paused, StorageFailed
from bot.store.transactions import Txn
from bot.tables import flow, leaving, refusals
from bot.tables.state import Stage
from bot.tables.steps import NO_CONDITIONS, Action, Conditions, Step, Steps
from bot.tables.table import Table
from bot.tables.view import TableView

log = logging.getLogger(__name__)

MAX_WAITING = 64  # requests in the inbox; more are refused
MAX_WAITING_IN_A_CROWD = 2000  # two for each player of the fullest
MAX_SERVED_AT_ONCE = 64  # as many as the database takes in one commit
RETRY_SECONDS = 2
MAX_CRASHES = 3  # in a row, before the table is refunded and closed
NOTICED_SECONDS = 0.1  # a commit that takes less is not worth adding to a deadline


# Whether a click from a place could arrive at a moment. After a no, the dealer waits to be told to ask again.
CanClick = Callable[[Place, float], bool]


class Timer(Enum):
    """What the dealer does when its time is due."""

    OFF = auto()  # nothing: the table is closed
    RUNNING = auto()  # end the stage
    RESTARTING = auto()  # give the stage its whole time again, as some was lost through no fault of the players
    CHECKING = auto()  # see whether the table is sound, after a request met a bug
    HELD = auto()  # it is past due, but it is not known that a click could arrive


def _restart(tx: Txn, table: Table) -> None:
    leaving.eject_the_banned(tx, table)
    flow.restart_clock(tx, table)


_DUE = {Timer.RUNNING: flow.tick, Timer.RESTARTING: _restart, Timer.CHECKING: flow.redraw}


class QueuedStep(NamedTuple):
    action: Action[Any]
    conditions: Conditions
    arrived: float
    done: asyncio.Future[Any]


class Dealer:
    def __init__(
        self,
        table_id: int,
        steps: Steps,
        database: Database,
        clock: Clock,
        show: Callable[[Step], None],
        can_click: CanClick,
    ) -> None:
        self._id, self._database, self._clock, self._show, self._can_click = table_id, database, clock, show, can_click
        self._steps = steps
        self._view: TableView | None = None
        self._inbox: deque[QueuedStep] = deque()
        self._wake = asyncio.Event()
        self._timer, self._due = Timer.OFF, 0.0
        self._held_from = Timer.RUNNING
        self._stored_deadline = 0.0
        self._crashes = 0

    @property
    def _serves_many(self) -> bool:
        return bool(self._view and self._view.seating.traits.serves_many)

    def look_again(self) -> None:
        """Show the table again, as something on it has changed elsewhere, unless a waiting step will do so."""
        if not any(request.action is flow.redraw for request in self._inbox) and len(self._inbox) < MAX_WAITING:
            self.submit(flow.redraw).add_done_callback(asyncio.Future.exception)

    def submit(self, action: Action[Any], conditions: Conditions = NO_CONDITIONS) -> asyncio.Future[Any]:
        """Queue a step. Whoever awaits the result runs straight after the step is shown, before any other task."""
        if len(self._inbox) >= (MAX_WAITING_IN_A_CROWD if self._serves_many else MAX_WAITING):
            raise refusals.TableBusy
        done = asyncio.get_running_loop().create_future()
        self._inbox.append(QueuedStep(action, conditions, self._clock.now(), done))
        self._wake.set()
        return done

    def resume(self) -> None:
        """Read the table and restart its clock, before any request."""
        self._set(Timer.RESTARTING)

    def clicks_are_back(self, was_brief: bool) -> None:
        """Give players their time again after an outage. A brief one matters only if the time ran out in it."""
        if self._timer is Timer.HELD or (self._view and self._view.stage.waits_for_players and not was_brief):
            self._set(Timer.RESTARTING)

    def connection_answered(self) -> None:
        """Let a held deadline take its course, as the connection has proved to be alive all along."""
        if self._timer is Timer.HELD:
            self._set(self._held_from)

    def _set(self, timer: Timer, after: float = 0) -> None:
        self._timer, self._due = timer, self._clock.now() + after
        self._wake.set()

    async def run(self) -> None:
        """Serve requests and deadlines until the table is closed and nobody is waiting."""
        while self._inbox or self._timer is not Timer.OFF:
            is_counting = self._timer in _DUE
            if self._has_request_in_time():
                await self._serve_next()
            elif is_counting and self._due <= self._clock.now():
                await self._keep_time()
            else:
                await self._clock.wait(self._wake, self._due if is_counting else None)

    def _has_request_in_time(self) -> bool:
        return bool(self._inbox) and not (self._timer in _DUE and self._due <= self._inbox[0].arrived)

    async def _serve_next(self) -> None:
        """Serve one request or, in a crowd, many. The database keeps their order, and they share a commit."""
        requests = [self._inbox.popleft()]
        while self._serves_many and len(requests) < MAX_SERVED_AT_ONCE and self._has_request_in_time():
            requests.append(self._inbox.popleft())
        await (asyncio.gather(*map(self._serve, requests)) if len(requests) > 1 else self._serve(requests[0]))

    async def _serve(self, request: QueuedStep) -> None:
        try:
            result, step = await self._database.run(self._steps.take_step, self._id, request.action, request.conditions)
            step = self._follow(step)
        except Exception as error:
            if isinstance(error, StorageFailed | Paused) and self._timer is Timer.RUNNING:
                self._timer = Timer.RESTARTING  # when it is due: the player has tried in time
            elif not isinstance(error, Refusal) and self._timer in (Timer.OFF, Timer.RUNNING):
                self._set(Timer.CHECKING)
            if not request.done.cancelled():
                request.done.set_exception(error)
            return
        # These two are neighbours in the event loop's queue, and the writer that the first wakes comes after both.
        # So a click can claim the new frame as its answer before the writer sends it as an edit.
        asyncio.get_running_loop().call_soon(self._show_or_check, step)
        if not request.done.cancelled():
            request.done.set_result(result)
        if self._timer is Timer.OFF:
            await asyncio.sleep(0)  # the dealer must not end before its last step is shown

    def _show_or_check(self, step: Step) -> None:
        try:
            self._show(step)
        except Exception:
            log.exception("%s could not be shown", step.view)
            if self._timer in (Timer.OFF, Timer.RUNNING):
                self._set(Timer.CHECKING)

    async def _keep_time(self) -> None:
        if self._view and self._view.stage.waits_for_players and not self._can_click(self._view.place, self._due):
            self._held_from, self._timer = self._timer, Timer.HELD
            return
        try:
            if self._crashes < MAX_CRASHES:
                _, step = await self._database.run(self._steps.take_step, self._id, _DUE[self._timer])
            else:
                refunded, step = await self._database.run(self._steps.abandon, self._id)
                log.error("%s cannot go on: %d stakes refunded, table closed", step.view, refunded)
            self._crashes, self._timer = 0, Timer.RUNNING
            self._show(self._follow(step))
        except Damaged:
            self._timer = Timer.HELD
        except (StorageFailed, Paused):
            self._set(Timer.RESTARTING, RETRY_SECONDS)
        except refusals.TableClosed:
            self._timer = Timer.OFF
        except Exception:
            self._crashed()

    def _crashed(self) -> None:
        self._crashes += 1
        where = self._view or f"table={self._id}"
        if self._crashes > MAX_CRASHES:
            log.exception("%s can be neither played nor refunded, and stays as it is until the next start", where)
            self._timer = Timer.OFF
        else:
            log.exception("%s crashed; starting again from its journal", where)
            self._set(self._timer, RETRY_SECONDS)

    def _deadline(self, step: Step) -> float:
        """Return the step's deadline, counted from its commit, however long that waited for others."""
        if self._view and step.view.deadline == self._stored_deadline:
            return self._view.deadline
        self._stored_deadline, waited = step.view.deadline, self._clock.now() - step.at
        return step.view.deadline + (waited if waited > NOTICED_SECONDS else 0)

    def _follow(self, step: Step) -> Step:
        """Set the timer by a step that has committed, and return the step with the deadline that now holds."""
        is_new = step.view.deadline != self._stored_deadline
        if (deadline := self._deadline(step)) != step.view.deadline:
            step = step._replace(view=replace(step.view, deadline=deadline))
        before, self._view = self._view, step.view
        if step.view.stage is Stage.CLOSED:
            self._timer = Timer.OFF
        elif is_new or self._timer not in (Timer.HELD, Timer.RESTARTING):
            self._timer, self._due = Timer.RUNNING, deadline
        _log_change(before, step.view)
        return step


def _log_change(before: TableView | None, view: TableView) -> None:
    was_open = bool(before and before.stage is not Stage.CLOSED)
    if before and before.round and not before.round.round_id and view.round and view.round.round_id:
        nets = " ".join(f"{in_chips(seat.net):+}" for seat in view.round.seats)
        log.info("%s paid (%s): %s", view, view.round.stakes, nets)
    elif before and before.stage is Stage.PAYING and view.stage is not Stage.PAYING:
        log.info("%s paid its crowd", view)
    if view.stage is not Stage.CLOSED and not was_open:
        log.info("%s open", view)
    elif view.stage is Stage.CLOSED and was_open:
        log.info("%s closed: %s", view, view.notes[-1].news)
