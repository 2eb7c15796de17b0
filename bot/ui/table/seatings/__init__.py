"""How each kind of seating shows its table."""

from typing import Any

from bot.features.crowd.messages.table import CrowdPresenter
from bot.features.tournaments.messages.final import FinalPresenter
from bot.features.tournaments.messages.lobby import QualifyingPresenter, SignUpPresenter
from bot.features.tournaments.messages.qualifier import QualifierPresenter
from bot.tables.seatings import Crowd, Final, Qualifier, Qualifying, Shared, SignUp, Solo
from bot.tables.view import TableView
from bot.ui.table.seatings.presenter import Presenter
from bot.ui.table.seatings.shared import SharedPresenter
from bot.ui.table.seatings.solo import SoloPresenter
from bot.ui.words import Words

_PRESENTERS: dict[str, type[Presenter[Any]]] = {
    Shared.kind: SharedPresenter,
    Solo.kind: SoloPresenter,
    Crowd.kind: CrowdPresenter,
    SignUp.kind: SignUpPresenter,
    Qualifying.kind: QualifyingPresenter,
    Qualifier.kind: QualifierPresenter,
    Final.kind: FinalPresenter,
}


def presenter_of(_: Words, view: TableView) -> Presenter[Any]:
    return _PRESENTERS[view.seating.kind](_, view, view.seating)
