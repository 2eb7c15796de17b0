"""Why a tournament may say no."""

from bot.refusal import Count, Moment, Refusal, RoleId, UserId
from bot.translatable import N_, Nn_


class TournamentUnderWay(Refusal):
    said = N_("This channel has a tournament already. To hold another, fill in any option.")


class TournamentOver(Refusal):
    said = N_("That tournament is over.")


class TournamentFull(Refusal):
    size: Count
    said = Nn_("This tournament is full, with {count} player.", "This tournament is full, with {count} players.")


class JustLeftTournament(Refusal):
    said = N_(
        "Your tournament or duel has just ended, so nothing was bet. Send that again if you mean to bet your own chips."
    )


class NotInTournament(Refusal):
    said = N_("You aren't in this tournament. `/blackjack` opens an ordinary table.")


class NotInFinal(Refusal):
    said = N_("You didn't make the final. **My place** shows how you did.")


class OutOfTournament(Refusal):
    said = N_("You're out of this tournament: your stack can't cover the smallest bet.")


class QualifierOver(Refusal):
    said = N_("Your qualifier is over. **My place** shows how you did.")


class OrganiserOnly(Refusal):
    organiser: UserId
    said = N_("Only the organiser, {organiser}, or an admin can do that.")


class StartsOnTime(Refusal):
    starts_at: Moment
    said = N_("This tournament starts at the time that was announced.")


class TooFewEntrants(Refusal):
    said = N_("A tournament needs at least two players.")


class NoPoolAtPractice(Refusal):
    said = N_("This is a practice table, so a tournament here can't have a buy-in or prizes.")


class OrganisersOnly(Refusal):
    said = N_("On this server, only admins and their organisers hold tournaments.")


class TooManyOrganised(Refusal):
    limit: Count
    said = Nn_(
        "You have {count} tournament open already. Finish or cancel it first.",
        "You have {count} tournaments open already. Finish or cancel one first.",
    )


class TooManyTournaments(Refusal):
    limit: Count
    said = Nn_(
        "This server has {count} such tournament open, which is the limit.",
        "This server has {count} such tournaments open, which is the limit.",
    )


class GiftsAreOff(Refusal):
    said = N_(
        "Gifts are off here, so a player's own tournament can't have a buy-in. It can be free, or an admin can hold it."
    )


class BuyInIsAGift(Refusal):
    cause: Refusal
    said = N_("A buy-in to a player's own tournament counts as a gift. {cause}")


class WeeklyNeedsStart(Refusal):
    said = N_("A weekly tournament needs a time. Fill in `start` too.")


class NeedsTheBot(Refusal):
    said = N_(
        "For a tournament with a start time, or for more than seven, "
        "I must be a member here and able to see this channel."
    )


class CannotPingRole(Refusal):
    role: RoleId
    said = N_(
        "I can't ping {role}. In the server's settings, let anyone mention that role, or let me mention all roles."
    )
