"""What every feature adds to the core, in one list."""

from functools import partial
from typing import Any

from bot.features.achievements import additions as achievements
from bot.features.breaks import additions as breaks
from bot.features.chips import additions as chips
from bot.features.circulation import additions as circulation
from bot.features.crowd import additions as crowd
from bot.features.friends import additions as friends
from bot.features.imports import additions as imports
from bot.features.learning import additions as learning
from bot.features.privacy import additions as privacy
from bot.features.shop import additions as shop
from bot.features.standings import additions as standings
from bot.features.tournaments import additions as tournaments
from bot.picture.art.outfits import no_art
from bot.store import core_data
from bot.store.stored_data import StoredData, combined
from bot.tables import hooks
from bot.tables.audit import stake_faults
from bot.tables.seatings.shared import Shared
from bot.tables.seatings.solo import Solo
from bot.tables.steps import Steps
from bot.ui.table.seatings.presenter import TableKind
from bot.ui.table.seatings.shared import SharedPresenter
from bot.ui.table.seatings.solo import SoloPresenter

ADDITIONS = (
    achievements.ADDITIONS,
    breaks.ADDITIONS,
    chips.ADDITIONS,
    circulation.ADDITIONS,
    crowd.ADDITIONS,
    friends.ADDITIONS,
    imports.ADDITIONS,
    learning.ADDITIONS,
    privacy.ADDITIONS,
    shop.ADDITIONS,
    standings.ADDITIONS,
    tournaments.ADDITIONS,
)

KINDS: tuple[TableKind[Any], ...] = (
    TableKind(Shared, SharedPresenter),
    TableKind(Solo, SoloPresenter),
    *(kind for feature in ADDITIONS for kind in feature.kinds),
)
STEPS = Steps([kind.seating for kind in KINDS], hooks.combined(feature.at_tables for feature in ADDITIONS))
ART_OF = next((feature.art_of for feature in ADDITIONS if feature.art_of), no_art)
WATCHERS = tuple(watcher for feature in ADDITIONS for watcher in feature.watchers)
WHEN_GRADED = tuple(hook for feature in ADDITIONS for hook in feature.when_graded)
STORED = combined(
    [
        core_data.BEFORE_FEATURES,
        *(feature.stored for feature in ADDITIONS),
        core_data.AFTER_FEATURES,
        StoredData(audits=(partial(stake_faults, STEPS),)),
    ]
)
