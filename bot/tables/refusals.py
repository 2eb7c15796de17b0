"""Why a table may say no."""

from bot.game.hand import Move
from bot.refusal import Carries, ChannelIds, Chips, Count, Offer, Refusal, UserId
from bot.translatable import N_, Nn_

FREE_HAND = Offer(N_("Free hand"), "free-hand")
ANOTHER_TABLE = Offer(N_("Join another table"), "open", carries=Carries.NO_BET_YET)
_PLAY_SOLO = Offer(N_("Play solo"), "solo", carries=Carries.NO_BET_YET)


class TableClosed(Refusal):
    said = N_("There is no open table here. `/blackjack` opens one, and `/history` has any hand that you left.")


class TableBusy(Refusal):
    said = N_("This table is very busy. Try again in a moment.")


class TooManyTables(Refusal):
    limit: Count
    said = Nn_(
        "The limit of {count} open table has been reached. Join one, or try again soon.",
        "The limit of {count} open tables has been reached. Join one, or try again soon.",
    )


class TooManyOfYours(Refusal):
    limit: Count
    said = Nn_(
        "You have opened {count} table that nobody else has joined. Finish there before you open another.",
        "You have opened {count} tables that nobody else has joined. Finish at one before you open another.",
    )


class EveryTableFull(Refusal):
    said = N_(
        "Every table in this channel is full. `/crowd` has room for everyone, and `/solo` deals you a hand of your own."
    )
    offers = (
        Offer(N_("Join the crowd"), "crowd", carries=Carries.NO_BET_YET),
        _PLAY_SOLO,
    )


class EveryPersonalTableFull(Refusal):
    said = N_("Every table in this channel is full. `/solo` deals you a hand of your own at once.")
    offers = (_PLAY_SOLO,)


class NotYourTable(Refusal):
    said = N_("This is someone else's solo table. `/solo` deals you a hand of your own.")
    offers = (_PLAY_SOLO,)


class SoloIsPrivate(Refusal):
    said = N_("Solo play is private only here. `/solo` deals you a hand that only you see.")


class SoloIsOff(Refusal):
    said = N_("Solo play is turned off here. `/blackjack` opens a shared table.")


class WrongChannel(Refusal):
    channels: ChannelIds
    said = N_("On this server, tables and anything else that I post belong in {channels}.")


class NoChannelLeft(Refusal):
    said = N_(
        "The channels that were chosen for tables have been deleted. An admin can mend that in `/casino economy`."
    )


class TableFull(Refusal):
    said = N_("This table is full, but there can be another beside it.")
    offers = (ANOTHER_TABLE,)


class OldButton(Refusal):
    said = N_("The table has moved on since that button. Use the ones on it now.")


class OutsideLimits(Refusal):
    least: Chips
    most: Chips
    said = N_("Bets at this table are from {least} to {most}.")


class NotTheOnlyBet(Refusal):
    amount: Chips
    said = N_("Every bet here is {amount}.")


def outside_limits(least: int, most: int) -> Refusal:
    return NotTheOnlyBet(least) if least == most else OutsideLimits(least, most)


class SideBetTooBig(Refusal):
    side: Chips
    main: Chips
    said = N_("Your side bet of {side} can't be more than your main bet of {main}. **Bet…** changes both.")


class NoEarlierBet(Refusal):
    said = N_("You have no earlier bet here to repeat. Pick an amount.")


class CanCoverABet(Refusal):
    has: Chips
    said = N_("A free hand is for those who can't cover the smallest bet, and you have {has}.")


class BetFirst(Refusal):
    said = N_("Join the round first, and then you can deal.")


class NotSeated(Refusal):
    said = N_("You aren't at this table.")


class NotInRound(Refusal):
    said = N_("You aren't in this round. Press **Join** to play the next.")


class NotYourTurn(Refusal):
    whose: UserId
    said = N_("It isn't your turn: {whose} is playing.")


class NothingToDecide(Refusal):
    said = N_("You have nothing to decide right now.")


class MoveNotAllowed(Refusal):
    move: Move
    said = N_("**{move}** isn't allowed on this hand.")


class TooManyPhrases(Refusal):
    limit: Count
    said = Nn_(
        "The next shoe has all that it can take: {count} phrase.",
        "The next shoe has all that it can take: {count} phrases.",
    )


class RoundUnderWay(Refusal):
    said = N_("A round is under way here. Try again when it is over.")


class CrowdFull(Refusal):
    limit: Count
    said = Nn_(
        "The next round is full, with {count} player. Nothing was bet. Try the round after it, or play solo.",
        "The next round is full, with {count} players. Nothing was bet. Try the round after it, or play solo.",
    )
    offers = (_PLAY_SOLO,)


class AlreadyChosen(Refusal):
    move: Move
    said = N_("You've chosen **{move}** already, and a choice is final.")


class ChoseTooLate(Refusal):
    said = N_("Time ran out before that arrived. **My hand** shows where you are.")


class InsuranceClosed(Refusal):
    said = N_("Insurance closed before that arrived, so you have none.")


class TournamentStarted(Refusal):
    said = N_("This tournament has started.")


class CancelItInstead(Refusal):
    said = N_(
        "No table is open here, only a tournament or a duel. "
        "An admin can cancel a tournament in `/casino tournaments`, and end a duel with `/casino close`."
    )
