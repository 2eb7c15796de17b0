"""The one exception to sending the newest frame: however slow Discord is, the dealer's cards come one at a time."""

from collections import deque

from bot.tables.state import Stage
from bot.tables.view import TableView

MAX_BEHIND_SECONDS = 15  # after which a card is left for a later frame to show


class Reveal:
    """The steps of the dealer's play that have not been shown. Each step has a deadline of its own."""

    def __init__(self) -> None:
        self._unshown: deque[TableView] = deque()

    @property
    def is_behind(self) -> bool:
        return bool(self._unshown)

    def add(self, view: TableView) -> None:
        if self._unshown and self._unshown[-1].number != view.number:  # somebody's time to move is running
            self._unshown.clear()
        if view.stage is Stage.REVEAL:
            if self._unshown and self._unshown[-1].deadline == view.deadline:
                self._unshown.pop()
            self._unshown.append(view)

    def next_step(self, now: float) -> TableView | None:
        while self._unshown and self._unshown[0].deadline < now - MAX_BEHIND_SECONDS:
            self._unshown.popleft()
        return self._unshown[0] if self._unshown else None

    def note_shown(self, view: TableView) -> None:
        if self._unshown and self._unshown[0].deadline == view.deadline:
            self._unshown.popleft()
