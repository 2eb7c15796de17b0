"""What a player on a break is told, in private, when they try to bet."""

from bot.refusal import Moment, Refusal
from bot.translatable import N_


class OnABreak(Refusal):
    until: Moment
    said = N_("You're on a break from betting. Your chips and your daily streak are kept.")
