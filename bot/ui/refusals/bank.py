"""The bank's refusals, in words."""

from bot.economy import refusals
from bot.ui.refusals.said import Said
from bot.ui.words import N_, Nn_

SAID: Said = {
    refusals.Broke: N_("You're down to {has}, and the smallest bet here is {needs}.{ways}"),
    refusals.TopUpWaiting: N_("The house will top you up to {top_up}, once an hour at most."),
    refusals.DailyWaiting: N_("Today's `/daily` is waiting for you."),
    refusals.NotBroke: N_("You still have {worth}, counting what is on tables. Top-ups are for players who are broke."),
    refusals.TopUpTooSoon: N_("You've had a top-up lately, and must wait for the next."),
    refusals.GaveChipsAway: N_(
        "You gave away {given} in the last day, counting buy-ins to players' own tournaments, "
        "so the house won't top you up yet."
    ),
    refusals.RoleWasSold: N_("That role is on sale in the shop, or has been bought there, so it can't run the casino."),
    refusals.NothingToTakeBack: N_(
        "Whoever got it has a balance of 0. Chips on tables can't be taken back until they return."
    ),
    refusals.TurnedOff: N_("That is turned off here."),
    refusals.DailyClaimed: N_("You've had today's `/daily`. Another comes at midnight UTC."),
    refusals.GiftToSelf: N_("You can't give to yourself."),
    refusals.BotsHoldNoChips: N_("Bots don't play, so they have no balance."),
    refusals.NothingToMove: N_("That comes to nothing."),
    refusals.GiftOverCap: N_("Gifts here are capped at {cap} in 24 hours. You can still give {left}."),
    refusals.TooFewRounds: Nn_("Play {count} more round before you give.", "Play {count} more rounds before you give."),
    refusals.GiftOfTopUp: N_("A top-up from the house is for playing, not for giving away. You can give {free}."),
    refusals.AccountTooNew: Nn_(
        "Gifts and daily chips here are for Discord accounts at least {count} day old.",
        "Gifts and daily chips here are for Discord accounts at least {count} days old.",
    ),
    refusals.NotOnYourself: N_("That concerns you, so someone else who runs the casino must do it."),
    refusals.NotBanned: N_("That player isn't banned here."),
    refusals.BeingErased: N_("That player's data is about to be deleted, so nothing can be added to it."),
    refusals.TablesStillOpen: N_("Someone has just opened a table. Press the button again to close it and go on."),
}
