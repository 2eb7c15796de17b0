"""The part of a frame that depends on who may play, and when."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from bot.tables.seating import Seating
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.parts import FELT, GREY, Item, Message, row
from bot.ui.table.buttons import Rows
from bot.ui.words import Words

S = TypeVar("S", bound=Seating)


class Presenter(ABC, Generic[S]):
    def __init__(self, _: Words, view: TableView, seating: S) -> None:
        self.words, self.view, self.seating = _, view, seating

    @abstractmethod
    def between_rounds(self) -> Iterator[str]:
        """What the table says while no round is in play, closed or not."""

    @abstractmethod
    def rows_between_rounds(self, small_print: Item, can_replay: bool) -> Rows:
        """The foot of an open table's message, laid out as `buttons` says."""

    def colour(self) -> int:
        return GREY if self.view.stage is Stage.CLOSED else FELT

    def last_row(self, hint: Item | None) -> Item | None:
        """In a round, under the moves."""
        return row(hint)

    def once_closed(self) -> Message | None:
        """What stands in place of the whole message, if it does not keep its last result."""
        return None

    def round_label(self) -> str | None:
        _ = self.words
        return _("Round {number}", number=_.count(self.view.number)) if self.view.round else None
