"""Turns views into frames, and leaves the pictures out while the bot is too busy to draw them."""

import logging
from dataclasses import replace

from bot.runtime.clock import Clock
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.connection.emojis import CardEmojis
from bot.ui.parts import Message
from bot.ui.picture.crowd import draw_crowd
from bot.ui.picture.podium import draw_podium
from bot.ui.picture.scene import AnyScene, CrowdScene, PodiumScene, Scene
from bot.ui.picture.table import draw_table
from bot.ui.table.frame import frame, table_words
from bot.ui.table.seatings import presenter_of
from bot.ui.writing.picture_budget import PictureBudget

log = logging.getLogger(__name__)


class FrameMaker:
    def __init__(self, clock: Clock, emojis: CardEmojis, pictures: bool) -> None:
        self._clock = clock
        self._emojis = emojis
        self._pictures = pictures
        self._budget = PictureBudget(clock)

    def make(self, view: TableView, can_attach: bool, plain: bool = False) -> Message:
        _ = table_words(view.house.language, view.locale)
        _ = replace(_, writes_names=False) if plain else _  # AutoMod may have objected to one
        if view.stage is Stage.CLOSED and (line := presenter_of(_, view).once_closed()):
            return line
        drawn = None
        wanted = self._pictures and can_attach and not (plain or view.house.compact)
        is_shown_to_many = view.seating.serves_many  # and only once a second, so it keeps its picture
        if wanted and (self._budget.allows(view.id) or is_shown_to_many) and (scene := presenter_of(_, view).scene()):
            drawn = self._draw(view.id, scene)
        emojis = self._emojis.writer(view.house.four_colour) if view.house.compact and not plain else None
        return frame(_, view, drawn, emojis, can_attach if self._pictures else None)

    def draw_if_spare(self, scene: Scene) -> bytes | None:
        """For a drill, whose picture goes before any table's does."""
        return draw_table(scene) if self._budget.has_spare() else None

    def _draw(self, table_id: int, scene: AnyScene) -> tuple[AnyScene, bytes] | None:
        try:
            if isinstance(scene, CrowdScene):
                return scene, draw_crowd(scene)
            if isinstance(scene, PodiumScene):
                return scene, draw_podium(scene)
            return scene, draw_table(scene)
        except Exception:
            log.exception("table=%d a picture could not be drawn, so this frame has none", table_id)
            return None
