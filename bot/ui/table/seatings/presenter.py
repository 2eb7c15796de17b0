"""The parts of a frame, as a kind of seating shows them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.picture.art.outfits import ArtOf, no_art
from bot.picture.podium import draw_podium
from bot.picture.scene import AnyScene, PodiumScene, Scene
from bot.picture.table import draw_table
from bot.tables.state import Stage
from bot.tables.table import Seating
from bot.tables.view import TableView
from bot.ui.names import CardWriter
from bot.ui.parts import FELT, GREY, Message
from bot.ui.table import buttons
from bot.ui.table.buttons import Rows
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
