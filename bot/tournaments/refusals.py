"""Why a tournament may say no."""

from bot.refusal import Count, Moment, Refusal, UserId


class TournamentUnderWay(Refusal):
    pass


class TournamentStarted(Refusal):
    pass


class TournamentOver(Refusal):
    pass


class TournamentFull(Refusal):
    size: Count


class JustLeftTournament(Refusal):
    pass


class NotInTournament(Refusal):
    pass


class NotInFinal(Refusal):
    pass


class OutOfTournament(Refusal):
    pass


class QualifierOver(Refusal):
    pass


class OrganiserOnly(Refusal):
    organiser: UserId


class StartsOnTime(Refusal):
    starts_at: Moment


class TooFewEntrants(Refusal):
    pass


class NoPoolAtPractice(Refusal):
    pass


class OrganisersOnly(Refusal):
    pass


class TooManyOrganised(Refusal):
    limit: Count


class TooManyTournaments(Refusal):
    limit: Count


class GiftsAreOff(Refusal):
    pass


class BuyInIsAGift(Refusal):
    cause: Refusal


class WeeklyNeedsStart(Refusal):
    pass


class NeedsTheBot(Refusal):
    pass


class CancelItInstead(Refusal):
    pass
