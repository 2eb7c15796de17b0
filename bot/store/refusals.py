"""Why the bank may say no."""

from bot.game.refusal import Refusal


class StorageFailed(Refusal):
    cause: str


class NotEnoughChips(Refusal):
    has: int
    needs: int


class Broke(Refusal):
    """Too few chips for any bet, counting those on tables, so the house offers a top-up."""

    has: int
    top_up: int


class NotBroke(Refusal):
    worth: int


class TopUpTooSoon(Refusal):
    next_at: float


class GaveChipsAway(Refusal):
    given: int


class TurnedOff(Refusal):
    """This server does not offer the daily chips, top-ups, gifts, hints or side bet that was asked for."""


class DailyClaimed(Refusal):
    next_at: float


class GiftToSelf(Refusal):
    pass


class BotsHoldNoChips(Refusal):
    pass


class NothingToMove(Refusal):
    pass


class GiftOverCap(Refusal):
    cap: int
    left: int


class TooFewRounds(Refusal):
    played: int
    needed: int


class GiftOfTopUp(Refusal):
    free: int


class BeingErased(Refusal):
    pass


class TablesStillOpen(Refusal):
    pass


class AlreadyDone(Refusal):
    pass


class PreviewExpired(Refusal):
    pass


class NoSuchRound(Refusal):
    pass


class NoSuchShoe(Refusal):
    pass


class NoSuchSeason(Refusal):
    current: int
