"""What every feature adds to the core, in one list."""

from bot.features.achievements import additions as achievements
from bot.features.chips import additions as chips
from bot.features.crowd import additions as crowd
from bot.features.imports import additions as imports
from bot.features.learning import additions as learning
from bot.features.privacy import additions as privacy
from bot.features.shop import additions as shop
from bot.features.staff import additions as staff
from bot.features.standings import additions as standings
from bot.features.tournaments import additions as tournaments
from bot.store import core_data
from bot.store.stored_data import StoredData, combined
from bot.tables.audit import stake_faults

ADDITIONS = (
    achievements.ADDITIONS,
    chips.ADDITIONS,
    crowd.ADDITIONS,
    imports.ADDITIONS,
    learning.ADDITIONS,
    privacy.ADDITIONS,
    shop.ADDITIONS,
    staff.ADDITIONS,
    standings.ADDITIONS,
    tournaments.ADDITIONS,
)

STORED = combined(
    [
        core_data.BEFORE_FEATURES,
        *(feature.stored for feature in ADDITIONS),
        core_data.AFTER_FEATURES,
        StoredData(audits=(stake_faults,)),
    ]
)
