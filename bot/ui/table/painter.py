"""Turns views into frames, and leaves the pictures out while the bot is too busy to draw them."""

import logging

from bot.tables.clock import Clock
from bot.tables.view import TableView
from bot.ui.emojis import CardEmojis
from bot.ui.parts import Message
from bot.ui.picture.scene import Scene
from bot.ui.picture.table import Easel
from bot.ui.table.frame import frame, table_words
from bot.ui.table.governor import Governor
from bot.ui.table.scenes import scene_of

log = logging.getLogger(__name__)

MOST_EASELS = 64  # each keeps a picture of about 40 kB
EASEL_HELD_SECONDS = 10


class Painter:
    def __init__(self, clock: Clock, emojis: CardEmojis, pictures: bool) -> None:
        self._clock = clock
        self._clock = clock
        self._emojis = emojis
        self._pictures = pictures
        self._governor = Governor(clock)
        self._easels: dict[int, tuple[Easel, float]] = {}  # by channel, with its last use; the longest unused first

    def paint(self, view: TableView, can_attach: bool, plain: bool = False) -> Message:
        _ = table_words(view.house.language, view.locale)
        drawn = None
        wanted = self._pictures and can_attach and not (plain or view.house.compact)
        if wanted and self._governor.allows(view.place.channel_id):
            drawn = self._draw(view.place.channel_id, scene_of(_, view))
        else:
            self._easels.pop(view.place.channel_id, None)
        emojis = self._emojis.writer(view.house.four_colour) if view.house.compact and not plain else None
        return frame(_, view, drawn, emojis, can_attach if self._pictures else None)

    def _easel(self, channel_id: int) -> Easel:
        """With all in use, further tables are drawn whole: taking turns with them would serve no table."""
        now = self._clock.now()
        easel, _ = self._easels.pop(channel_id, (Easel(), now))
        if len(self._easels) >= MOST_EASELS:
            oldest, (_, used_at) = next(iter(self._easels.items()))
            if now < used_at + EASEL_HELD_SECONDS:
                return easel
            del self._easels[oldest]
        self._easels[channel_id] = easel, now
        return easel

    def _draw(self, channel_id: int, scene: Scene) -> tuple[Scene, bytes] | None:
        try:
            return scene, self._easel(channel_id).draw(scene)
        except Exception:
            log.exception("channel=%d a picture could not be drawn, so this frame has none", channel_id)
            return None
