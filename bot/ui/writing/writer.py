"""The one writer of a table's message. It turns what happens into events for `states`, and does what that says."""

import asyncio
import logging
import math
from collections.abc import Iterable
from contextlib import nullcontext
from typing import assert_never

import discord

from bot.refusal import Refusal
from bot.tables.state import News, Stage
from bot.tables.steps import Step
from bot.tables.view import TableView
from bot.ui.parts import KeptPicture, Picture
from bot.ui.requests.reply import NETWORK_FAULTS, Reply, describe
from bot.ui.requests.tokens import Sent, Token
from bot.ui.writing import states
from bot.ui.writing.context import WriterContext
from bot.ui.writing.faults import Fault, Operation, Request, Via, classify, is_bad_request
from bot.ui.writing.leavers import Leavers
from bot.ui.writing.pings import Pings
from bot.ui.writing.placement import Placement
from bot.ui.writing.reveal import Reveal
from bot.ui.writing.states import (
    Activity,
    Event,
    Facts,
    Failed,
    Order,
    Owed,
    Queued,
    Reach,
    Resting,
    Signal,
    State,
    Wait,
)
from bot.ui.writing.table_message import TableMessage
from bot.ui.writing.table_picture import TablePicture

log = logging.getLogger(__name__)

CLOSING_SECONDS = 45  # of the last token's life, kept for saying that the table has closed
CLOSE_RETRY_SECONDS = 30


class Writer:
    def __init__(self, context: WriterContext, step: Step) -> None:
        self._context, self._clock, self._view = context, context.clock, step.view
        self._message = TableMessage(context, step.view, step.posted)
        self._state = State(self._message.reach)
        self._pings = Pings(context, step.posted.ping_id)
        self._wake = asyncio.Event()
        self._pending: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._placement = Placement(context, self._message, step.view)
        self._picture = TablePicture(context.frames, context.gauge)
        self._reveal = Reveal()
        self._held: Reply | None = None  # a click that will be answered once the pending request has ended
        self._view_on_show: TableView | None = None
        self.leavers = Leavers(context)

    @property
    def view(self) -> TableView:
        return self._view

    @property
    def is_on_show(self) -> bool:
        return self._message.id is not None

    @property
    def view_on_show(self) -> TableView | None:
        """The last view that is known to have reached the message."""
        return self._view_on_show

    def _happened(self, event: Event) -> None:
        self._state = states.after(self._state, event, self._clock.now())
        self._wake.set()

    def _facts(self, now: float) -> Facts:
        return Facts(
            self._message.id is not None,
            self._message.token(now) is not None,
            self._view.stage is Stage.CLOSED,
            self._view.seating.traits.stays_in_channel,
            self._view.seating.traits.outlives_its_message,
            self._context.pause.ends_for(self._view.id, has_failed=bool(self._state.failures)),
        )

    # What happens to the table and around it.

    def show(self, view: TableView) -> None:
        if view != self._view:
            should_move = self._placement.moves_with(view)
            self._view = view
            self._reveal.add(view)
            self._happened(Signal.BURIED if should_move else Signal.CHANGED)
            if view.seating.traits.outlives_its_message and self._state.reach is Reach.NOTHING:
                self._happened(Signal.CHANNEL_IN_USE)
        if self._placement.is_announced_by(view):
            self._happened(Signal.ANNOUNCED)
        self._pings.show(view)
        self.leavers.show(view)

    def answer_with_frame(self, reply: Reply) -> None:
        """Answer a click on the table with the new frame: at once, or as soon as the pending request has ended."""
        self._picture.can_attach = reply.interaction.app_permissions.attach_files
        if self._state.owed is Owed.NOTHING or not self._message.id or reply.message_id != self._message.id:
            return
        if self._view.seating.traits.serves_many and not self._is_stuck():  # its frames keep their own pace
            return
        if self._state.is_sending:
            if self._held:  # one answer will show what both have done
                self._held.release()
            self._held = reply
            reply.hold()
        elif not self._picture.must_catch_up(self._clock.now()) and reply.claim():
            self._send(Request(Operation.EDIT, Via.ANSWER), reply)

    def _answer_the_held_click(self) -> None:
        if not self._state.is_sending and (held := self._held):
            self._held = None
            held.release()
            self.answer_with_frame(held)

    def answer_if_stuck(self, reply: Reply) -> None:
        """Answer a refused click with the frame if no token is left, as there is no other way to show the table."""
        if self._is_stuck():
            self.answer_with_frame(reply)

    def _is_stuck(self) -> bool:
        return not states.request_for(self._state, self._facts(self._clock.now()))

    def post_as_answer(self, reply: Reply, if_out_of_sight: bool) -> bool:
        """Post the table as the answer to a command, unless its sender has it in view. Return whether it will be."""
        self._picture.can_attach = reply.interaction.app_permissions.attach_files
        self._happened(Signal.CHANGED)  # even if it seems to be there: an edit finds out whether it still exists
        if self._state.activity is Activity.POSTING:
            return False
        if not self._is_stuck() and self._placement.may_stay_for(reply, self._view, if_in_sight=if_out_of_sight):
            return False
        if self._state.is_sending:  # to the message that is about to go
            self._leave_pending()
        reply.claim()
        self._send(Request(Operation.POST, Via.ANSWER), reply)
        return True

    def note_answered(self, reply: Reply) -> None:
        self._adopt(reply)
        if reply.was_private:
            self._message.chat.note_private(reply.player.id)
        if self._state.owed is not Owed.NOTHING:  # it may have been waiting for a token
            self._wake.set()

    def _adopt(self, reply: Reply) -> None:
        freed = self._message.adopt(reply)
        if freed and (drawn := self._picture.for_a_trial(self._view, self._clock.now())):
            self._context.gauge.begin_trial()
            self._context.spawn(self._time_a_hidden_upload(freed, drawn))

    def note_chat(self, message_id: int) -> None:
        self._message.chat.note_message(message_id)

    def note_deleted(self, message_ids: Iterable[int]) -> None:
        for message_id in message_ids:
            self._message.note_deleted(message_id)
        if self._message.id is None and self._state.activity is not Activity.POSTING:
            self._happened(Signal.CHANGED)

    def lose_channel(self) -> None:
        """Stop using the channel, and close a table that needs it. A token may still be able to say so."""
        self._happened(Signal.CHANNEL_LOST)
        if self._view.seating.traits.stays_in_channel and not self._view.seating.traits.outlives_its_message:
            self._close(News.UNREACHABLE)

    def take_down(self) -> None:
        self._message.take_down()

    # What the writer does about it.

    async def run(self) -> None:
        """Keep the message current until the table is closed and its message says so, or cannot."""
        while True:
            match move := states.next_move(self._state, self._facts(now := self._clock.now()), now):
                case Request():
                    self._send(move)
                case Order.QUEUE:
                    self._happened(Queued(self._context.next_bot_request()))
                case Order.TIME_OUT:
                    self._leave_pending()
                    if self._state.reach >= Reach.EDIT:  # discord.py queues a token's requests one behind another
                        self._message.drop(self._message.token(now))
                case Order.CLOSE_TABLE:
                    self._close(News.UNREACHABLE)
                    await self._wait(math.inf)
                case Order.FINISH:
                    break
                case Wait(until):
                    await self._wait(min(until, self._watch_last_token(now)))
                case _:
                    assert_never(move)
        await self._context.database.run(self._context.steps.clear_closed, self._view.id)

    async def _wait(self, until: float) -> None:
        self._wake.clear()
        await self._clock.wait(self._wake, None if until == math.inf else until)

    def _watch_last_token(self, now: float) -> float:
        """Close a table that only tokens reach while the last can still say so. Return when that is due."""
        token = None if self._view.seating.traits.outlives_its_message else self._message.token(now)
        if self._state.reach is not Reach.NOTHING or not token:
            return math.inf
        if now < (last_chance := token.dies_at - CLOSING_SECONDS):
            return last_chance
        if not self._closing:
            self._message.store()  # the stored token may be older, and whatever follows the closing needs a live one
        self._close(News.OUT_OF_REACH)
        return math.inf

    def _close(self, why: News) -> None:
        async def close() -> None:
            while self._view.stage is not Stage.CLOSED:
                try:
                    await self._context.close_table(self._view.id, why)
                except Refusal:  # the disk is full
                    await self._clock.sleep(CLOSE_RETRY_SECONDS)

        self._closing = self._closing or self._context.spawn(close())

    def _leave_pending(self) -> None:
        self._pending = None
        self._happened(Signal.TIMED_OUT)

    def _send(self, request: Request, reply: Reply | None = None) -> None:
        self._state = states.after(self._state, request, now := self._clock.now())
        if seconds := self._view.seating.traits.frame_seconds:
            self._state = states.after(self._state, Resting(now + seconds), now)
        if request.operation is Operation.POST:
            self._placement.note_posted()
        self._pending = self._context.spawn(self._write(request, reply))
        if reply:
            reply.is_answered_by(self._pending)
            self._wake.set()

    async def _write(self, request: Request, reply: Reply | None) -> None:
        now, message_id = self._clock.now(), self._message.id
        view, token = self._reveal.next_step(now) or self._view, self._message.token(now)
        is_plain, picture, written, fault, asked_to_wait = now < self._state.plain_until, None, None, None, 0.0
        try:
            picture = self._picture.choose(view, request, is_plain, now)
            frame = self._context.frames.make(view, self._picture.can_attach, is_plain).headed_by(picture)
            with self._context.gauge.timing_upload() if isinstance(picture, Picture) else nullcontext():
                written = await self._message.write(request, view, frame, reply, token)
        except NETWORK_FAULTS as error:
            log.warning("%s a frame failed: %s", view, describe(error))
            asked_to_wait = self._context.pause.note(error, has_failed_before=bool(self._state.failures))
            fault = classify(error, request, is_plain, had_picture=bool(picture))
        except Exception:
            log.exception("%s a frame could not be made", view)
            fault = Fault.PASSING if is_plain else Fault.EXTRAS_REFUSED
        if reply and request.operation is Operation.EDIT:
            self._adopt(reply)
        if self._pending is not asyncio.current_task():
            if message_id == self._message.id:
                self._picture.note_unknown()
            self._happened(Signal.LANDED_LATE)
        elif fault:
            if fault is Fault.PICTURE_REFUSED:
                self._picture.note_refused(picture, self._clock.now())
            self._failed(request, fault, reply, message_id, token)
            if asked_to_wait and fault is Fault.PASSING:
                self._happened(Resting(self._clock.now() + asked_to_wait))
        else:
            self._landed(view, request, picture, written)
            if reply and reply.was_forced_private and view.seating.traits.stays_in_channel:
                self._happened(Signal.CHANGED)
        self._answer_the_held_click()

    def _landed(
        self, view: TableView, request: Request, picture: Picture | KeptPicture | None, written: discord.Message | None
    ) -> None:
        self._happened(Signal.LANDED)
        if request.via is not Via.ANSWER:
            self._context.pause.note_success()
        self._view_on_show = view
        self._reveal.note_shown(view)
        is_picture_due = self._picture.note_landed(view, request, picture, written, self._clock.now())
        if view is not self._view:
            self._happened(Signal.CHANGED)
        if is_picture_due:  # it comes with the dealer's next card, if that is waiting for its turn
            self._happened(Signal.CHANGED if self._reveal.is_behind else Signal.PICTURE_DUE)

    def _failed(
        self, request: Request, fault: Fault, reply: Reply | None, message_id: int | None, token: Token | None
    ) -> None:
        self._happened(Failed(request, fault))
        match fault:
            case Fault.MESSAGE_GONE:
                self._message.note_deleted(message_id)
            case Fault.TOKEN_DEAD:
                if request.via is Via.TOKEN:
                    self._message.drop(token)
            case Fault.CHANNEL_GONE:
                self.lose_channel()
            case Fault.PICTURE_REFUSED | Fault.EXTRAS_REFUSED:
                if reply:
                    self._send(request, reply)  # it still needs its answer
            case Fault.PASSING | Fault.TOO_OLD | Fault.FRAME_REFUSED | Fault.POST_REFUSED:
                pass  # the new state says all that follows
            case _:
                assert_never(fault)

    async def _time_a_hidden_upload(self, freed: Sent, drawn: Picture) -> None:
        """Find out whether uploads are quick again. This one has no text and a token of its own, so it delays no frame.

        As after any request that has overlapped others, the newest frame is then sent again.
        """
        await self._context.pause.wait()
        began, seconds = self._clock.now(), math.inf
        try:
            await freed.token.attach_unseen(self._context.client, freed.id, drawn)
            seconds = self._clock.now() - began
        except NETWORK_FAULTS as error:
            log.warning("%s a trial upload failed: %s", self._view, describe(error))
            self._context.pause.note(error)
            if is_bad_request(error):  # if Discord takes no hidden file, only a real picture can tell
                seconds = 0
        finally:
            self._context.gauge.end_trial(seconds)
        self._happened(Signal.CHANGED)
