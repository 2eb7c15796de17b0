"""Why a drill cannot go on."""

from bot.refusal import Refusal


class DrillReplaced(Refusal):
    pass


class NoLeaks(Refusal):
    pass
