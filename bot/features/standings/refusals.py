"""Why a leaderboard or a new season may be refused."""

from bot.refusal import Refusal
from bot.translatable import N_


class TablesStillOpen(Refusal):
    said = N_("Someone has just opened a table. Press the button again to close it and go on.")


class NoSuchSeason(Refusal):
    current: int
    said = N_("This server is in season {current}.")
