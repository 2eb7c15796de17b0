"""Why an admin or a moderator cannot do what they asked."""

from bot.refusal import Chips, Refusal
from bot.translatable import N_


class LimitsCrossed(Refusal):
    most: Chips
    said = N_("The smallest bet can't be above the largest, nor the largest above {most}. Nothing was changed.")
