"""The database's refusals, in words."""

from bot.store import refusals
from bot.ui.refusals.said import Said
from bot.ui.words import N_

SAID: Said = {
    refusals.StorageFailed: N_("I couldn't save that, so nothing has changed. Please try again in a moment."),
    refusals.Damaged: N_(
        "My records are damaged, so I've stopped all play until my owner restores them from a backup. "
        "What happened since that backup may be undone."
    ),
    refusals.Paused: N_(
        "This casino is paused while its balances are brought up to date ({done} done). "
        "Hands in play wait for you. Try again in a moment."
    ),
    refusals.NotEnoughChips: N_("That takes {needs}, but the balance is only {has}."),
    refusals.StackTooSmall: N_("That takes {needs}, but your stack is only {has}."),
    refusals.AlreadyDone: N_("That has been done already."),
    refusals.PreviewExpired: N_("That preview has expired, and nothing was imported. Send the file again."),
    refusals.NoSuchRound: N_("That round isn't in your history. You can review and share the rounds that you played."),
    refusals.NoSuchShoe: N_(
        "No retired shoe in this casino has that hash. A shoe's seed stays secret until it is retired."
    ),
    refusals.NoSuchSeason: N_("This server is in season {current}."),
}
