"""What every table with seats shows. The kinds differ between rounds."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from typing import ClassVar

from bot.picture.scene import AnyScene
from bot.tables.state import News
from bot.ui.names import CardWriter
from bot.ui.parts import Item, row
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.hands import round_lines
from bot.ui.table.scenes import scene_of
from bot.ui.table.seatings.presenter import Presenter, S


class SeatedPresenter(Presenter[S]):
    unsaid: ClassVar[Collection[News]] = ()

    @abstractmethod
    def between_rounds(self) -> Iterator[str]:
        """Yield what the table says while no round is in play, closed or not."""

    @abstractmethod
    def rows_between_rounds(self, can_replay: bool) -> Rows: ...

    def in_round(self) -> Iterator[str]:
        return narration.in_round(self.words, self.view)

    def last_row(self, hint: Item | None) -> Item | None:
        """Return the row that comes under the moves during a round."""
        return row(hint)

    def scene(self) -> AnyScene | None:
        return scene_of(self.words, self.view, self.art_of)

    def head(self, write: CardWriter) -> list[str]:
        return round_lines(self.words, self.view.round, write, self.art_of)

    def narration(self) -> Iterator[str]:
        yield from narration.what_happened(self.words, self.view, self.unsaid)
        yield from self.in_round() if self.view.is_in_round else self.between_rounds()

    def foot(self, can_replay: bool) -> Rows:
        _, view = self.words, self.view
        if view.is_in_round:
            return [*buttons.move_rows(_, view), self.last_row(buttons.hint(_, view))]
        return self.rows_between_rounds(can_replay)
