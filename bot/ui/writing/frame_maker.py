"""Turns a table's view into the text and buttons of a frame, and into its picture."""

import logging
from dataclasses import replace

from bot.features.crowd.picture.table import draw_crowd
from bot.picture.podium import draw_podium
from bot.picture.scene import AnyScene, CrowdScene, PodiumScene
from bot.picture.table import draw_table
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.connection.emojis import CardEmojis
from bot.ui.parts import Message, Picture, picture
from bot.ui.table.alt_text import alt_text
from bot.ui.table.frame import frame, table_words
from bot.ui.table.seatings import presenter_of
from bot.ui.words import Words

log = logging.getLogger(__name__)


def _words(view: TableView) -> Words:
    return table_words(view.house.language, view.locale)


def _drawn(scene: AnyScene) -> bytes:
    if isinstance(scene, CrowdScene):
        return draw_crowd(scene)
    return draw_podium(scene) if isinstance(scene, PodiumScene) else draw_table(scene)


class FrameMaker:
    def __init__(self, emojis: CardEmojis, has_pictures: bool) -> None:
        self._emojis = emojis
        self.has_pictures = has_pictures

    def make(self, view: TableView, can_attach: bool, plain: bool = False) -> Message:
        """Return the frame without its picture. A plain one has no emojis, and no names for AutoMod to object to."""
        _ = replace(_words(view), writes_names=False) if plain else _words(view)
        if view.stage is Stage.CLOSED and (line := presenter_of(_, view).once_closed()):
            return line
        emojis = None if plain else self._emojis.writer(view.house.four_colour)
        return frame(_, view, emojis, can_attach if self.has_pictures else None)

    def is_one_line(self, view: TableView) -> bool:
        return view.stage is Stage.CLOSED and bool(presenter_of(_words(view), view).once_closed())

    def scene(self, view: TableView) -> AnyScene | None:
        return None if self.is_one_line(view) else presenter_of(_words(view), view).scene()

    def draw(self, view: TableView, scene: AnyScene) -> Picture | None:
        try:
            return picture("table.jpg", _drawn(scene), alt_text(_words(view), scene), is_live=True)
        except Exception:
            log.exception("table=%d a picture could not be drawn, so this frame has none", view.id)
            return None
