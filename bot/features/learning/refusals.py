"""Why a drill cannot go on."""

from bot.refusal import Moment, Offer, Refusal
from bot.translatable import N_


class DrillReplaced(Refusal):
    said = N_("That set is over: a newer one has taken its place.")
    offers = (Offer(N_("Start a strategy set"), "train"),)


class NoLeaks(Refusal):
    said = N_("You have no leaks to drill. Play some hands, or a strategy set, to find them.")
    offers = (Offer(N_("Start a strategy set"), "train"),)


class TriedToday(Refusal):
    next_at: Moment
    said = N_("You've had your try at today's ten. Deleting your data doesn't give you another.")
    offers = (Offer(N_("Start a strategy set"), "train"),)
