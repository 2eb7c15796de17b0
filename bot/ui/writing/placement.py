"""When a table's message makes way for a new one at the bottom of the chat."""

from bot.tables.state import Outlet, Stage
from bot.tables.view import TableView
from bot.ui.requests.reply import Reply
from bot.ui.writing.chat import BURIED_UNDER
from bot.ui.writing.context import WriterContext
from bot.ui.writing.table_message import TableMessage

# Discord limits edits of a message over an hour old. A very long round need not wait for its end.
TOO_OLD_SECONDS = dict.fromkeys([Stage.SIGN_UP, Stage.QUALIFYING, Stage.BETTING], 45 * 60) | {Stage.PLAYING: 55 * 60}
FRAMES_BETWEEN_MOVES = 10  # for a table that hundreds watch, whose commands alone would keep it buried


class Placement:
    def __init__(self, context: WriterContext, message: TableMessage, view: TableView) -> None:
        self._frames, self._clock, self._message = context.frames, context.clock, message
        self._moment = self._frames.presenter(view).moment()
        self._announced_at = self._posted_at = 0.0

    def note_posted(self) -> None:
        self._posted_at = self._clock.now()

    def moves_with(self, view: TableView) -> bool:
        """Take note of a new view, and return whether it comes in a new message. None does in mid-turn."""
        before, self._moment = self._moment, self._frames.presenter(view).moment()
        return self._moment != before and self._is_buried_or_old(view)

    def is_announced_by(self, view: TableView) -> bool:
        """Return True, once, when the table announces something that its present message is older than."""
        announced_at = view.seating.traits.announced_at
        if announced_at <= self._announced_at or view.outlet is not Outlet.CHANNEL:
            return False
        now, self._announced_at = self._clock.now(), announced_at
        return not self._message.id or now - self._message.age(now) < announced_at

    def may_stay_for(self, reply: Reply, view: TableView, if_in_sight: bool) -> bool:
        """Return whether a command's sender has the message last in their chat or, `if_in_sight`, nearly last."""
        if not (self._message.id and view.seating.traits.stays_in_channel) or self._is_buried_or_old(view):
            return False
        depth = self._message.chat.depth(self._message.id, reply.player.id, reply.channels_last_message)
        return depth < (BURIED_UNDER // 2 if if_in_sight else 1) or self._has_just_moved(view)

    def _is_buried_or_old(self, view: TableView) -> bool:
        if not (self._message.id and view.seating.traits.stays_in_channel and view.stage in TOO_OLD_SECONDS):
            return False
        if self._has_just_moved(view):
            return False
        is_old = self._message.age(self._clock.now()) > TOO_OLD_SECONDS[view.stage]
        return is_old or self._message.chat.is_buried(self._message.id)

    def _has_just_moved(self, view: TableView) -> bool:
        return self._clock.now() < self._posted_at + FRAMES_BETWEEN_MOVES * view.seating.traits.frame_seconds
