"""Why the store may say no."""

from bot.refusal import Chips, Offer, Portion, Refusal, Stack
from bot.translatable import N_

GET_CHIPS = Offer(N_("Get more chips"), "get-chips")


class StorageFailed(Refusal):
    cause: str
    said = N_("I couldn't save that, so nothing has changed. Please try again in a moment.")


class Damaged(StorageFailed):
    """The file cannot be trusted, so nothing is read or written until the owner restores it."""

    said = N_(
        "My records are damaged, so I've stopped all play until my owner restores them from a backup. "
        "What happened since that backup may be undone."
    )


class Paused(Refusal):
    """This casino is in the middle of a long change."""

    done: Portion
    said = N_(
        "This casino is paused while its balances are brought up to date ({done} done). "
        "Hands in play wait for you. Try again in a moment."
    )


class NotEnoughChips(Refusal):
    has: Chips
    needs: Chips
    said = N_("That takes {needs}, but the balance is only {has}.")
    offers = (GET_CHIPS,)


class StackTooSmall(Refusal):
    has: Stack
    needs: Stack
    said = N_("That takes {needs}, but your stack is only {has}.")


class AlreadyDone(Refusal):
    said = N_("That has been done already.")


class NoSuchRound(Refusal):
    said = N_("That round isn't in your history. You can review and share the rounds that you played.")


class BeingErased(Refusal):
    said = N_("That player's data is about to be deleted, so nothing can be added to it.")


class TurnedOff(Refusal):
    """This server does not offer the daily chips, top-ups, gifts, hints or side bet that was asked for."""

    said = N_("That is turned off here.")
