"""The one writer of a table's message. It has one request in flight, and always sends the newest frame.

With nothing in flight, the answer to a click is the frame itself. Otherwise the click is acknowledged and the frame
follows as a paced edit. No request is ever cancelled, as that can wedge discord.py's rate limiter.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any, NamedTuple

import discord

from bot.game.refusal import Refusal
from bot.store import table_rows
from bot.tables import steps
from bot.tables.state import News, Stage
from bot.tables.view import TableView
from bot.ui.reply import NETWORK_FAULTS, Reply, describe
from bot.ui.table.move_guard import MoveGuard
from bot.ui.table.pings import Pings
from bot.ui.table.post import Post
from bot.ui.table.studio import Studio

log = logging.getLogger(__name__)

TOKEN_GAP_SECONDS, BOT_GAP_SECONDS = 0.65, 1.1
STRAGGLER_SECONDS = 10  # after this long a request is left to finish by itself
MOST_STRAGGLERS = 3
LONGEST_BACK_OFF = 30
MOST_FAILURES_ONCE_CLOSED = 5

UNKNOWN_MESSAGE, MISSING_PERMISSIONS, TOO_OLD_TO_EDIT = 10008, 50013, 30046
ARCHIVED, LOCKED, ANSWERED = 50083, 160005, 40060


class Attempt(NamedTuple):
    is_post: bool
    answering: Reply | None = None
    token: discord.Interaction[Any] | None = None

    @property
    def uses_bot_token(self) -> bool:
        return not (self.answering or self.token)


def _moment(view: TableView) -> object:
    """Changes with each turn and each round, which is when moving the message costs nobody a click."""
    return view.number, view.stage, None if view.house.together else [seat.player.id for seat in view.acting]


class Writer:
    def __init__(self, studio: Studio, shown: steps.Shown) -> None:
        self.view = shown.view
        self.post = Post(studio.channel(shown.view.place), shown.message_id)
        self.pings = Pings(studio, shown.ping_id)
        self.guard = MoveGuard()
        self.can_attach = True
        self._studio, self._clock = studio, studio.clock
        self._wake = asyncio.Event()
        self._is_behind = True
        self._wants_to_move = False
        self._flight: asyncio.Task[None] | None = None
        self._give_up_at: float | None = None
        self._stragglers = 0
        self._next_edit = 0.0
        self._bot_turn: float | None = None
        self._failures = 0
        self._plain_in: int | None = None  # a round in which Discord refused a frame, so its frames are text only
        self._is_lost = False  # the bot's own token is of no more use here

    def show(self, view: TableView) -> None:
        if view != self.view:
            if _moment(view) != _moment(self.view) and self.post.should_move(view, self._clock.now()):
                self._wants_to_move = True
            self.view = view
            self.redraw()
        self.pings.show(view)

    def redraw(self) -> None:
        self._is_behind = True
        self._wake.set()

    def offer(self, reply: Reply) -> None:
        """Answer a click on the table with the new frame, if nothing is in the way."""
        on_this_message = self.post.id is not None and reply.message_id == self.post.id
        if on_this_message and self._is_behind and not self._flight and reply.claim():
            self._take_off(Attempt(is_post=False, answering=reply))

    def bring_down(self, reply: Reply) -> bool:
        """Post the table at the bottom of the chat. True if that post will be the answer to the command."""
        self.redraw()  # even if it seems to be there: an edit finds out whether it still exists
        if self.post.is_at_bottom and not self.post.should_move(self.view, self._clock.now()):
            return False
        if not self._flight and reply.claim():
            self._take_off(Attempt(is_post=True, answering=reply))
            return True
        self._wants_to_move = self.post.id is not None
        return False

    async def run(self) -> None:
        """Returns once the table is closed and its message says so, or cannot."""
        while self.view.stage is not Stage.CLOSED or self._flight or self._has_more_to_say():
            await self._clock.wait(self._wake, self._act(self._clock.now()))
        await self._studio.database.run(steps.put_away, self.view.place)

    def _has_more_to_say(self) -> bool:
        worth_trying = self._can_write(self._clock.now()) and self._failures < MOST_FAILURES_ONCE_CLOSED
        return self.post.id is not None and worth_trying and (self._is_behind or self._stragglers > 0)

    def _can_write(self, now: float) -> bool:
        """A token outlasts the bot's rights, so it can still say that the table has closed."""
        return not self._is_lost or (self.view.stage is Stage.CLOSED and self.post.token(now) is not None)

    def _act(self, now: float) -> float | None:
        """Start whatever request is due, and say when to look again."""
        if self._flight and self._give_up_at and now >= self._give_up_at:
            self._flight = self._give_up_at = None
            self._stragglers += 1
            self.post.drop(self.post.token(now))  # discord.py queues a token's requests one behind another
            self._is_behind = True
        if self._flight:
            return self._give_up_at
        if not (self._can_write(now) and (self._is_behind or self._wants_to_move)):
            return None
        is_post = self.post.id is None or (self._wants_to_move and self.view.stage is not Stage.CLOSED)
        attempt = Attempt(is_post, token=None if is_post else self.post.token(now))
        if now < self._next_edit:
            return self._next_edit
        if attempt.uses_bot_token:
            self._bot_turn = self._bot_turn or self._studio.next_bot_request()
            if now < self._bot_turn:
                return self._bot_turn
        self._next_edit, self._bot_turn = now + (TOKEN_GAP_SECONDS if attempt.token else BOT_GAP_SECONDS), None
        self._take_off(attempt)
        return self._give_up_at

    def _take_off(self, attempt: Attempt) -> None:
        self._wants_to_move &= not attempt.is_post  # if the post fails, the old message serves until the next turn
        self._give_up_at = self._clock.now() + STRAGGLER_SECONDS if self._stragglers < MOST_STRAGGLERS else None
        self._flight = self._studio.spawn(self._fly(attempt))

    async def _fly(self, attempt: Attempt) -> None:
        moves, edited = set(self.guard.unshown), self.post.id
        self._is_behind = False
        try:
            try:
                await self._send(attempt)
            finally:
                self._land()
        except NETWORK_FAULTS as fault:
            log.warning("%s round=%d a frame failed: %s", self.view.place, self.view.number, describe(fault))
            self._is_behind = True
            self._recover(attempt, edited, fault)
        except Exception:
            log.exception("%s round=%d a frame could not be made", self.view.place, self.view.number)
            self._is_behind, self._plain_in = True, self.view.number
            self._back_off()
        else:
            self._failures = 0
            self.guard.shown(moves, self._clock.now())

    def _land(self) -> None:
        if self._flight is asyncio.current_task():
            self._flight = None
        else:  # a straggler, which may have landed on top of a newer frame
            self._stragglers -= 1
            self._is_behind = True
        self._wake.set()

    async def _send(self, attempt: Attempt) -> None:
        frame = self._studio.painter.paint(self.view, self.can_attach, self._plain_in == self.view.number)
        interaction = attempt.answering.interaction if attempt.answering else None
        if attempt.is_post:
            old = self.post.moved(new := await self.post.create(interaction, frame))
            self._wants_to_move = False
            self._studio.spawn(self._note_move(old, new))
        elif interaction:
            await interaction.response.edit_message(view=frame.view, attachments=frame.files())
        elif self.post.id:
            await self.post.edit(self.post.id, attempt.token, frame)
        if interaction and (attempt.is_post or (attempt.answering and attempt.answering.message_id == self.post.id)):
            self.post.adopt(interaction, self._clock.now())

    async def _note_move(self, old: int | None, new: int) -> None:
        with suppress(Refusal):
            await self._studio.database.run(table_rows.set_message, self.view.place.channel_id, new)
        if old:
            await self._studio.delete(self.view.place, old)

    def _recover(self, attempt: Attempt, edited: int | None, fault: Exception) -> None:
        status, code = (fault.status, fault.code) if isinstance(fault, discord.HTTPException) else (0, 0)
        is_barred = status in (401, 403, 404) or code in (ARCHIVED, LOCKED, ANSWERED)
        if code == UNKNOWN_MESSAGE and edited and not attempt.is_post:
            self.post.note_deleted(edited)
        elif code == TOO_OLD_TO_EDIT:
            self._wants_to_move = self.post.may_move
            self._back_off()
        elif is_barred and not attempt.uses_bot_token:
            self.post.drop(attempt.token)
            self._wants_to_move |= attempt.is_post and self.post.id is not None
            self._next_edit = 0
        elif code == MISSING_PERMISSIONS and attempt.is_post and self.post.id:
            self.post.may_move = False  # editing needs no right to send
        elif code == MISSING_PERMISSIONS and self.can_attach:
            self.can_attach = False
        elif is_barred:
            self.lose()
        elif status in (400, 413):  # such as AutoMod, which may object to a name in the picture's description
            self._is_behind, self._plain_in = self._plain_in != self.view.number, self.view.number
            if self._is_behind and attempt.answering and self._flight is None:
                self._take_off(attempt)  # the click still needs its answer
        else:
            self._back_off()

    def _back_off(self) -> None:
        self._failures += 1
        self._next_edit = self._clock.now() + min(2 ** (self._failures - 1), LONGEST_BACK_OFF)

    def lose(self) -> None:
        """The channel is gone or barred: have the table closed, and stop trying."""

        async def close() -> None:
            try:
                await self._studio.close_table(self.view.place, News.UNREACHABLE)
            except Refusal:  # the disk is full; the next frame fails too, and asks again
                self._is_lost = False
                self._next_edit = self._clock.now() + LONGEST_BACK_OFF
                self.redraw()

        if not self._is_lost and self.view.stage is not Stage.CLOSED:
            self._studio.spawn(close())
        self._is_lost = True
        self._wake.set()
