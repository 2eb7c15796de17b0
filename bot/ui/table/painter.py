"""Turns views into frames, and leaves the pictures out while the bot is too busy to draw them."""

import asyncio
import logging

from bot.tables.clock import Clock
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.emojis import CardEmojis
from bot.ui.parts import Message
from bot.ui.picture.scene import Scene
from bot.ui.picture.table import draw_table
from bot.ui.table.frame import frame, table_words
from bot.ui.table.scenes import scene_of

log = logging.getLogger(__name__)

MOST_LAG_SECONDS = 0.06  # for one turn of the event loop, on average; a click takes about ten turns
REST_SECONDS = 10
MOST_KEPT = 64


class Painter:
    def __init__(self, clock: Clock, emojis: CardEmojis, pictures: bool) -> None:
        self._clock = clock
        self._emojis = emojis
        self._pictures = pictures
        self._lag = 0.0
        self._probing = False
        self._resting_until = 0.0
        self._kept: dict[Scene, bytes] = {}  # results, which stay on show while bets come in

    def paint(self, view: TableView, can_attach: bool, plain: bool = False) -> Message:
        _ = table_words(view.house.language, view.locale)
        drawn = None
        if self._pictures and can_attach and not (plain or view.house.compact or self._is_overloaded()):
            drawn = self._draw(scene_of(_, view), keep=view.stage is Stage.BETTING)
        emojis = self._emojis.writer(view.house.four_colour) if view.house.compact and not plain else None
        return frame(_, view, drawn, emojis, can_attach if self._pictures else None)

    def _draw(self, scene: Scene, keep: bool) -> tuple[Scene, bytes] | None:
        try:
            image = self._kept.pop(scene, None) or draw_table(scene)
        except Exception:
            log.exception("a picture could not be drawn, so this frame has none")
            return None
        if keep:
            self._kept[scene] = image
            if len(self._kept) > MOST_KEPT:
                del self._kept[next(iter(self._kept))]
        return scene, image

    def _is_overloaded(self) -> bool:
        now = self._clock.now()
        if not self._probing:
            self._probing = True
            asyncio.get_running_loop().call_soon(self._note_lag, now)
        return now < self._resting_until

    def _note_lag(self, since: float) -> None:
        now, self._probing = self._clock.now(), False
        self._lag += (min(now - since, 4 * MOST_LAG_SECONDS) - self._lag) / 8  # one hiccup is not an overload
        if self._lag > MOST_LAG_SECONDS:
            if now >= self._resting_until:
                log.warning("overloaded: tables go without pictures until it passes")
            self._resting_until = now + REST_SECONDS
