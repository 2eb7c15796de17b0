"""A table's refusals, in words."""

from bot.tables import refusals
from bot.ui.refusals.said import Said
from bot.ui.words import N_, Nn_

SAID: Said = {
    refusals.TableClosed: N_(
        "There is no open table here. `/blackjack` opens one, and `/history` has any hand that you left."
    ),
    refusals.TableBusy: N_("This table is very busy. Try again in a moment."),
    refusals.TooManyTables: Nn_(
        "The limit of {count} open table has been reached. Join one, or try again soon.",
        "The limit of {count} open tables has been reached. Join one, or try again soon.",
    ),
    refusals.WrongChannel: N_("On this server, tables and anything else that I post belong in {channels}."),
    refusals.TableFull: N_("This table is full, but there can be another beside it."),
    refusals.EveryTableFull: N_(
        "Every table in this channel is full. `/crowd` has room for everyone, and `/solo` deals you a hand of your own."
    ),
    refusals.EveryPersonalTableFull: N_(
        "Every table in this channel is full. `/solo` deals you a hand of your own at once."
    ),
    refusals.TooManyOfYours: Nn_(
        "You have opened {count} table that nobody else has joined. Finish there before you open another.",
        "You have opened {count} tables that nobody else has joined. Finish at one before you open another.",
    ),
    refusals.NotYourTable: N_("This is someone else's solo table. `/solo` deals you a hand of your own."),
    refusals.SoloIsOff: N_("Solo play is turned off here. `/blackjack` opens a shared table."),
    refusals.SoloIsPrivate: N_("Solo play is private only here. `/solo` deals you a hand that only you see."),
    refusals.OldButton: N_("The table has moved on since that button. Use the ones on it now."),
    refusals.OutsideLimits: N_("Bets at this table are from {least} to {most}."),
    refusals.SideBetTooBig: N_(
        "Your side bet of {side} can't be more than your main bet of {main}. **Bet…** changes both."
    ),
    refusals.NoEarlierBet: N_("You have no earlier bet here to repeat. Pick an amount."),
    refusals.BetFirst: N_("Join the round first, and then you can deal."),
    refusals.NotSeated: N_("You aren't at this table."),
    refusals.NotInRound: N_("You aren't in this round. Press **Join** to play the next."),
    refusals.NotYourTurn: N_("It isn't your turn: {whose} is playing."),
    refusals.NothingToDecide: N_("You have nothing to decide right now."),
    refusals.MoveNotAllowed: N_("**{move}** isn't allowed on this hand."),
    refusals.TooManyPhrases: Nn_(
        "The next shoe has all that it can take: {count} phrase.",
        "The next shoe has all that it can take: {count} phrases.",
    ),
    refusals.RoundUnderWay: N_("A round is under way here. Try again when it is over."),
    refusals.CrowdFull: Nn_(
        "The next round is full, with {count} player. Nothing was bet. Try the round after it, or play solo.",
        "The next round is full, with {count} players. Nothing was bet. Try the round after it, or play solo.",
    ),
    refusals.AlreadyChosen: N_("You've chosen **{move}** already, and a choice is final."),
    refusals.InsuranceClosed: N_("Insurance closed before that arrived, so you have none."),
    refusals.ChoseTooLate: N_("Time ran out before that arrived. **My hand** shows where you are."),
}
