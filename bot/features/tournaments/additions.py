"""What this feature adds to the core."""

from bot.features.tournaments import store
from bot.features.tournaments.messages.calls import Calls
from bot.features.tournaments.messages.final import FinalPresenter
from bot.features.tournaments.messages.lobby import QualifyingPresenter, SignUpPresenter
from bot.features.tournaments.messages.qualifier import QualifierPresenter
from bot.features.tournaments.messages.role_pings import RolePings
from bot.features.tournaments.messages.roll_calls import RollCalls
from bot.features.tournaments.seating.final import Final
from bot.features.tournaments.seating.qualifier import Qualifier
from bot.features.tournaments.seating.qualifying import Qualifying
from bot.features.tournaments.seating.sign_up import SignUp
from bot.features.tournaments.store import entrants, tournaments
from bot.store.stored_data import StoredData
from bot.tables.hooks import TableHooks
from bot.ui.additions import Additions
from bot.ui.table.seatings.presenter import TableKind

ADDITIONS = Additions(
    kinds=(
        TableKind(SignUp, SignUpPresenter),
        TableKind(Qualifying, QualifyingPresenter),
        TableKind(Qualifier, QualifierPresenter),
        TableKind(Final, FinalPresenter),
    ),
    watchers=(Calls, RolePings, RollCalls),
    at_tables=TableHooks(tables_keeping=(entrants.tables_entered,)),
    stored=StoredData(store.TABLES, holdovers=(tournaments.hold_over_organised,)),
)
