"""The parts of a frame, as a kind of seating shows them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from bot.picture.art.outfits import ArtOf, no_art
from bot.picture.podium import draw_podium
from bot.picture.scene import AnyScene, PodiumScene, Scene
from bot.picture.table import draw_table
from bot.tables.state import News, Stage
from bot.tables.table import Seating
from bot.tables.view import TableView
from bot.ui.names import CardWriter
from bot.ui.parts import FELT, GREY, Item, Message, row
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.hands import round_lines
from bot.ui.table.scenes import scene_of
from bot.ui.words import Words

S = TypeVar("S", bound=Seating)


class Presenter(ABC, Generic[S]):
    def __init__(self, _: Words, view: TableView, seating: S, art_of: ArtOf = no_art) -> None:
        self.words, self.view, self.seating, self.art_of = _, view, seating, art_of

    @abstractmethod
    def scene(self) -> AnyScene | None:
        """Return what its picture shows, if it has one."""

    @abstractmethod
    def head(self, write: CardWriter) -> list[str]:
        """Return the text above the divider: the hands, where there are any."""

    @abstractmethod
    def narration(self) -> Iterator[str]:
        """Yield the text under the divider.

        In a message that is too long, small print goes, then all but the last line.
        """

    @abstractmethod
    def foot(self, can_replay: bool) -> Rows:
        """Return the buttons of an open table."""

    def name(self) -> str:
        """Return plain text that tells this table from the others in its channel."""
        _, players = self.words, ", ".join(each.player.name for each in self.view.waiting)
        return _("Table with {players}", players=players) if players else _("Empty table")

    def draw(self, scene: AnyScene) -> bytes:
        """Return a JPEG of what `scene()` gave. A kind with a scene of its own draws that itself."""
        assert isinstance(scene, Scene | PodiumScene)
        return draw_podium(scene) if isinstance(scene, PodiumScene) else draw_table(scene)

    def moment(self) -> Hashable:
        """Return a value that changes whenever moving the message would cost nobody a click: each turn and round."""
        view = self.view
        return view.number, view.stage, None if view.terms.together else tuple(seat.player.id for seat in view.acting)

    def closed_rows(self) -> Rows:
        return buttons.closed_rows(self.words)

    def colour(self) -> int:
        return GREY if self.view.stage is Stage.CLOSED else FELT

    def once_closed(self) -> Message | None:
        """Return what replaces the whole message of a closed table, or None to keep its last result."""
        return None

    def round_label(self) -> str | None:
        _ = self.words
        return _("Round {number}", number=_.count(self.view.number)) if self.view.round else None


@dataclass(frozen=True)
class TableKind(Generic[S]):
    """A kind of table, as a feature lists it in its `Additions`."""

    seating: type[S]
    presenter: type[Presenter[S]]


class SeatedPresenter(Presenter[S]):
    """What every table with seats shows. The kinds differ between rounds."""

    unsaid: ClassVar[Collection[News]] = ()  # news for which this kind has words of its own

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
