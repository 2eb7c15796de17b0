"""Why the bank may say no."""

from bot.refusal import Chips, Count, Moment, Refusal


class TurnedOff(Refusal):
    """This server does not offer the daily chips, top-ups, gifts, hints or side bet that was asked for."""


class Broke(Refusal):
    """Too few chips for any bet, counting those on tables. `ways` says how this player can get more, and when."""

    has: Chips
    needs: Chips
    ways: tuple[Refusal, ...]


class TopUpWaiting(Refusal):
    top_up: Chips


class DailyWaiting(Refusal):
    pass


class NotBroke(Refusal):
    worth: Chips


class TopUpTooSoon(Refusal):
    next_at: Moment


class GaveChipsAway(Refusal):
    given: Chips


class DailyClaimed(Refusal):
    next_at: Moment


class GiftToSelf(Refusal):
    pass


class BotsHoldNoChips(Refusal):
    pass


class NothingToMove(Refusal):
    pass


class GiftOverCap(Refusal):
    cap: Chips
    left: Chips


class TooFewRounds(Refusal):
    to_go: Count


class GiftOfTopUp(Refusal):
    free: Chips


class BeingErased(Refusal):
    pass


class TablesStillOpen(Refusal):
    pass


class AccountTooNew(Refusal):
    days: Count
    old_enough_at: Moment


class NotOnYourself(Refusal):
    pass


class NotBanned(Refusal):
    pass


class RoleWasSold(Refusal):
    pass


class NothingToTakeBack(Refusal):
    pass
