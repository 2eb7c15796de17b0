"""The picture on a table's message: whether it has one, and whether a frame keeps it or brings a new one."""

import math

import discord

from bot.picture.scene import AnyScene, PodiumScene
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.parts import KeptPicture, Picture
from bot.ui.writing.faults import Operation, Request, Via
from bot.ui.writing.frame_maker import FrameMaker
from bot.ui.writing.picture_gauge import QUICK_SECONDS, PictureGauge

MAX_BEHIND_SECONDS = 1  # by which a picture may lag the text beside it
REFUSED_SECONDS = 5 * 60  # without a picture, once Discord has refused to take or keep one


def _phase(view: TableView) -> object:
    """Return something that changes at a deal, a result and the close, when the buttons change anyway."""
    return view.number, view.is_in_round, view.stage is Stage.CLOSED


class TablePicture:
    """A picture may have to go at any frame, but it appears only as a phase begins, so the buttons stay still."""

    def __init__(self, frames: FrameMaker, gauge: PictureGauge) -> None:
        self._frames, self._gauge = frames, gauge
        self._is_wanted = self._is_podium_due = False
        self._phase: object = None
        self._on_show: KeptPicture | None = None
        self._scene: AnyScene | None = None  # of the picture on show, or of the one on its way
        self._behind_since = math.inf
        self._refused_until = 0.0
        self.can_attach = True

    def _is_possible(self, view: TableView, now: float) -> bool:
        return self._frames.has_pictures and self.can_attach and not view.house.compact and now >= self._refused_until

    def must_catch_up(self, now: float) -> bool:
        """Return whether one more answer beside the old picture could leave it too far behind."""
        return now + QUICK_SECONDS > self._behind_since + MAX_BEHIND_SECONDS

    def choose(self, view: TableView, request: Request, is_plain: bool, now: float) -> Picture | KeptPicture | None:
        """Return the picture for a frame. An answer keeps the old one, since it never carries a file."""
        if request.operation is Operation.POST:
            self._phase = self._on_show = None
        may_have, self._phase = self._is_wanted or _phase(view) != self._phase, _phase(view)
        # A table that hundreds watch is drawn only once a second, however busy they keep the core.
        is_allowed = (
            self._gauge.uploads_are_quick if view.seating.traits.serves_many else self._gauge.allows(self._is_wanted)
        )
        is_due = (may_have and is_allowed) or self._is_podium_due
        self._is_wanted = is_due and self._is_possible(view, now) and not is_plain
        kept, self._on_show = self._on_show, None  # until the frame has landed, nothing is known to be on show
        if not self._is_wanted or self._frames.is_one_line(view):
            return None
        if request.via is Via.ANSWER:
            return kept
        scene, before = self._frames.scene(view), self._scene
        if kept and scene == before:
            return kept
        self._scene, drawn = scene, self._frames.draw(view, scene) if scene else None
        return kept if kept and drawn and drawn.name == kept.name else drawn

    def for_a_trial(self, view: TableView, now: float) -> Picture | None:
        """Return a picture to upload unseen, if that is due and would take the place of none."""
        if self._gauge.is_trial_due and not self._is_wanted and self._is_possible(view, now):
            return self._frames.draw(view, scene) if (scene := self._frames.scene(view)) else None
        return None

    def note_landed(
        self,
        view: TableView,
        request: Request,
        sent: Picture | KeptPicture | None,
        written: discord.Message | None,
        now: float,
    ) -> bool:
        """Return whether a picture must follow this frame."""
        on_show = KeptPicture.on(written) if sent else None
        if sent and not on_show:  # Discord has dropped it, or will not say how to keep it
            self.note_refused(sent, now)
        elif isinstance(sent, KeptPicture):
            self._gauge.note_keeping(has_worked=True)
        self._on_show, behind_since, self._behind_since = on_show, self._behind_since, math.inf
        if self._is_wanted and request.via is Via.ANSWER:
            scene = self._frames.scene(view)
            if on_show and scene != self._scene:
                self._behind_since = min(behind_since, now)
                return True
            return bool(scene and not on_show)
        if view.stage is Stage.CLOSED and not (self._is_wanted or self._is_podium_due):  # nobody is kept waiting now
            self._is_podium_due = self._is_possible(view, now) and isinstance(self._frames.scene(view), PodiumScene)
            return self._is_podium_due
        return False

    def note_refused(self, sent: Picture | KeptPicture | None, now: float) -> None:
        self._refused_until, self._is_wanted, self._behind_since = now + REFUSED_SECONDS, False, math.inf
        if isinstance(sent, KeptPicture):
            self._gauge.note_keeping(has_worked=False)

    def note_unknown(self) -> None:
        """Forget what is on show, as a request that was given up on has landed."""
        self._on_show = None
