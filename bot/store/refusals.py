"""Why the store may say no."""

from bot.refusal import Chips, Portion, Refusal, Stack


class StorageFailed(Refusal):
    cause: str


class Damaged(StorageFailed):
    """The file cannot be trusted, so nothing is read or written until the owner restores it."""


class Paused(Refusal):
    """This casino is in the middle of a long change."""

    done: Portion


class NotEnoughChips(Refusal):
    has: Chips
    needs: Chips


class StackTooSmall(Refusal):
    has: Stack
    needs: Stack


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
