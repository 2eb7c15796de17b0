"""Turns a table's view into the text and buttons of a frame, and into its picture."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.picture.art.outfits import ArtOf
from bot.picture.scene import AnyScene
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.connection.emojis import CardEmojis
from bot.ui.parts import Message, Picture, picture
from bot.ui.table.alt_text import alt_text
from bot.ui.table.frame import frame, table_words
from bot.ui.table.seatings.presenter import Presenter, TableKind
from bot.ui.words import Words

log = logging.getLogger(__name__)


class FrameMaker:
    def __init__(self, kinds: Iterable[TableKind[Any]], art_of: ArtOf, emojis: CardEmojis, has_pictures: bool) -> None:
        self._presenters = {kind.seating.kind: kind.presenter for kind in kinds}
        self._art_of, self._emojis = art_of, emojis
        self.has_pictures = has_pictures

    def presenter(self, view: TableView, plain: bool = False) -> Presenter[Any]:
        _ = table_words(view.house.language, view.locale)
        presenter = self._presenters[view.seating.kind]
        return presenter(replace(_, writes_names=False) if plain else _, view, view.seating, self._art_of)

    def name(self, _: Words, view: TableView) -> str:
        return self._presenters[view.seating.kind](_, view, view.seating).name()

    def make(self, view: TableView, can_attach: bool, plain: bool = False) -> Message:
        """Return the frame without its picture. A plain one has no emojis, and no names for AutoMod to object to."""
        presenter = self.presenter(view, plain)
        if view.stage is Stage.CLOSED and (line := presenter.once_closed()):
            return line
        emojis = None if plain else self._emojis.writer(view.house.four_colour)
        return frame(presenter, emojis, can_attach if self.has_pictures else None)

    def is_one_line(self, view: TableView) -> bool:
        return view.stage is Stage.CLOSED and bool(self.presenter(view).once_closed())

    def scene(self, view: TableView) -> AnyScene | None:
        return None if self.is_one_line(view) else self.presenter(view).scene()

    def draw(self, view: TableView, scene: AnyScene) -> Picture | None:
        presenter = self.presenter(view)
        try:
            return picture("table.jpg", presenter.draw(scene), alt_text(presenter.words, scene), is_live=True)
        except Exception:
            log.exception("table=%d a picture could not be drawn, so this frame has none", view.id)
            return None
