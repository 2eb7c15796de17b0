"""A tournament's refusals, in words."""

from bot.tournaments import refusals
from bot.ui.refusals.said import Said
from bot.ui.words import N_, Nn_

SAID: Said = {
    refusals.TournamentUnderWay: N_("This channel has a tournament already. To hold another, fill in any option."),
    refusals.TournamentStarted: N_("This tournament has started."),
    refusals.TournamentOver: N_("That tournament is over."),
    refusals.TournamentFull: Nn_(
        "This tournament is full, with {count} player.", "This tournament is full, with {count} players."
    ),
    refusals.JustLeftTournament: N_(
        "Your tournament has just ended, so nothing was bet. Send that again if you mean to bet your own chips."
    ),
    refusals.NotInTournament: N_("You aren't in this tournament. `/blackjack` opens an ordinary table."),
    refusals.NotInFinal: N_("You didn't make the final. **My place** shows how you did."),
    refusals.OutOfTournament: N_("You're out of this tournament: your stack can't cover the smallest bet."),
    refusals.QualifierOver: N_("Your qualifier is over. **My place** shows how you did."),
    refusals.OrganiserOnly: N_("Only the organiser, {organiser}, or an admin can do that."),
    refusals.StartsOnTime: N_("This tournament starts at the time that was announced."),
    refusals.TooFewEntrants: N_("A tournament needs at least two players."),
    refusals.NoPoolAtPractice: N_("This is a practice table, so a tournament here can't have a buy-in or prizes."),
    refusals.OrganisersOnly: N_("On this server, only admins and their organisers hold tournaments."),
    refusals.TooManyOrganised: Nn_(
        "You have {count} tournament open already. Finish or cancel it first.",
        "You have {count} tournaments open already. Finish or cancel one first.",
    ),
    refusals.TooManyTournaments: Nn_(
        "This server has {count} such tournament open, which is the limit.",
        "This server has {count} such tournaments open, which is the limit.",
    ),
    refusals.GiftsAreOff: N_(
        "Gifts are off here, so a player's own tournament can't have a buy-in. It can be free, or an admin can hold it."
    ),
    refusals.BuyInIsAGift: N_("A buy-in to a player's own tournament counts as a gift. {cause}"),
    refusals.CancelItInstead: N_(
        "No table is open here, only a tournament. An admin can cancel it in `/casino tournaments`."
    ),
    refusals.WeeklyNeedsStart: N_("A weekly tournament needs a time. Fill in `start` too."),
    refusals.NeedsTheBot: N_(
        "For a tournament with a start time, or for more than seven, "
        "I must be a member here and able to see this channel."
    ),
}
