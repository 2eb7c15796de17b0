"""What each kind of seating adds to the table's message."""

from typing import Any

from bot.tables.seatings import Shared, Solo, Tournament
from bot.tables.view import TableView
from bot.ui.table.seatings.presenter import Presenter
from bot.ui.table.seatings.shared import SharedPresenter
from bot.ui.table.seatings.solo import SoloPresenter
from bot.ui.table.seatings.tournament import TournamentPresenter
from bot.ui.words import Words

_PRESENTERS: dict[str, type[Presenter[Any]]] = {
    Shared.kind: SharedPresenter,
    Solo.kind: SoloPresenter,
    Tournament.kind: TournamentPresenter,
}


def presenter_of(_: Words, view: TableView) -> Presenter[Any]:
    return _PRESENTERS[view.seating.kind](_, view, view.seating)
