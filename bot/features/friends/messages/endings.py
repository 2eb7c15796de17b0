"""Tells the cogs when an evening may have ended, so that its recap need not wait for the next minute's chores."""

from bot.tables.seatings.shared import Shared
from bot.tables.view import TableView
from bot.ui.writing.context import WriterContext


class Endings:
    """Dispatches `table_vacated` when a shared table loses its last player."""

    def __init__(self, context: WriterContext) -> None:
        self._client = context.client
        self._occupied: set[int] = set()

    def show(self, view: TableView) -> None:
        if isinstance(view.seating, Shared) and (view.waiting or view.is_in_round):
            self._occupied.add(view.id)
        elif view.id in self._occupied:
            self._occupied.remove(view.id)
            self._client.dispatch("table_vacated")
