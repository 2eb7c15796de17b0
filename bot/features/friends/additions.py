"""What this feature adds to the core."""

from bot.features.friends import store
from bot.features.friends.messages.challenges import ChallengePresenter
from bot.features.friends.messages.duel import DuelPresenter
from bot.features.friends.messages.endings import Endings
from bot.features.friends.rules import challenges, evenings, rivalries, the_week
from bot.features.friends.seating.challenge import Challenge
from bot.features.friends.seating.duel import Duel
from bot.features.friends.store import duels
from bot.store.stored_data import StoredData
from bot.tables.hooks import TableHooks
from bot.ui.additions import Additions
from bot.ui.table.seatings.presenter import TableKind

ADDITIONS = Additions(
    kinds=(TableKind(Challenge, ChallengePresenter), TableKind(Duel, DuelPresenter)),
    at_tables=TableHooks(
        when_paid=(the_week.note_hand,),
        tables_keeping=(duels.tables_of,),
        after_round=(evenings.count_round,),
        when_vacated=(evenings.end,),
        tallies=(evenings.tallies,),
    ),
    when_graded=(evenings.count_grade,),
    watchers=(Endings,),
    stored=StoredData(
        store.TABLES,
        audits=store.AUDITS,
        # The first can add to the losses that the second holds over.
        holdovers=(evenings.hold_over_absence, rivalries.hold_over_losses, challenges.hold_over_rest),
    ),
)
