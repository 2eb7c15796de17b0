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
