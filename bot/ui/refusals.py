"""Every refusal, in words."""

from typing import Any

from discord import ButtonStyle

from bot.game.refusal import Refusal
from bot.store import refusals as bank
from bot.tables import refusals as table
from bot.ui import amounts, balance_files, names, user_text
from bot.ui.parts import GREY, Message, button, message, route, row, text
from bot.ui.rates import TryAgainAt
from bot.ui.words import N_, Words, when


class SlowDown(Refusal):
    pass


class AdminsOnly(Refusal):
    pass


class CannotSeeChannel(Refusal):
    pass


class SideBetAlone(Refusal):
    pass


class PicturesOff(Refusal):
    pass


class NotAHand(Refusal):
    typed: str


class NothingToPlay(Refusal):
    pass


class TooManyOfACard(Refusal):
    pass


class LimitsCrossed(Refusal):
    most: int


class NotAHash(Refusal):
    pass


class Unexpected(Refusal):
    pass


_SAID: dict[type[Refusal], str] = {
    SlowDown: N_("You're going too fast. Wait a few seconds."),
    TryAgainAt: N_("You did that a moment ago. You can do it again {next_at}."),
    AdminsOnly: N_("That needs the Manage Server permission."),
    CannotSeeChannel: N_("I can't keep a table here without the View Channel permission. An admin can give it to me."),
    SideBetAlone: N_("A side bet goes with a main bet. Fill in `bet` too."),
    PicturesOff: N_("I can't post pictures here: they are turned off, or I lack the Attach Files permission."),
    NotAHand: N_("I can't read {typed}. Give a hand such as `A 7` or `10 3 3`, and one upcard such as `K`."),
    NothingToPlay: N_("That hand has no decision left: it is 21, bust, or a Charlie."),
    TooManyOfACard: N_("This table's shoe doesn't hold that many of one card."),
    amounts.OutOfRange: N_("{typed} isn't a whole number from {lowest} to {highest}. Nothing was changed."),
    LimitsCrossed: N_(
        "The smallest bet can't be above the largest, nor the largest above {most}. Nothing was changed."
    ),
    NotAHash: N_("Give a shoe's hash, or at least its first 8 characters, as the table shows it."),
    Unexpected: N_("Something went wrong on my side. Your chips are safe; please try again."),
    user_text.BadCurrency: N_(
        "A currency's name can have up to {longest} letters, spaces and emoji, and nothing else."
    ),
    user_text.NothingTyped: N_("That needs some text in it."),
    amounts.NotAnAmount: N_("I can't read {typed} as an amount. Try `250`, `1k`, `half`, `25%` or `all`."),
    amounts.AmbiguousAmount: N_(
        "{typed} could mean {as_thousands} or a thousandth of that. Write it with no separator."
    ),
    amounts.NotPositive: N_("An amount must be more than zero, such as `250`, `1k`, `half` or `all`."),
    amounts.AbsurdAmount: N_("No amount can be more than {most}."),
    amounts.FractionOfChip: N_("Use a whole number, such as `25`."),
    amounts.BadPercentage: N_("A percentage must be above 0 and at most 100."),
    balance_files.FileTooBig: N_("A file may have up to {most_bytes} bytes and {most_rows} rows. Split it up."),
    balance_files.NoHeader: N_(
        "I found no header row with a `user_id` column and a `balance` column. Add one, and save as CSV (UTF-8)."
    ),
    balance_files.TwoColumns: N_(
        "I can't tell whether to use the column {first} or {second}. Name just one `user_id` and one `balance`."
    ),
    balance_files.NoBalances: N_("The file has no rows under its header."),
    balance_files.BadRow: N_("Nothing was imported. Row {row}: {cause}"),
    balance_files.RoundedId: N_(
        "A spreadsheet has rounded the id to {cell}, and its last digits are lost. "
        "Open the original file with that column set to Text, and save it again."
    ),
    balance_files.NotAnId: N_("{cell} is not a Discord user id."),
    balance_files.ListedTwice: N_("This player is on row {earlier_row} too."),
    balance_files.RaggedRow: N_("Its columns don't match the header's. Does a number with a comma need quotes?"),
    balance_files.BadBalance: N_("{cell} is not a balance: give zero or more, with at most two decimals."),
    bank.StorageFailed: N_("I couldn't save that, so nothing has changed. Please try again in a moment."),
    bank.NotEnoughChips: N_("That takes {needs}, but the balance is only {has}."),
    bank.Broke: N_("You're down to {has}. The house will top you up to {top_up}, once an hour at most."),
    bank.NotBroke: N_("You still have {worth}, counting what is on tables. Top-ups are for players who are broke."),
    bank.TopUpTooSoon: N_("The house can top you up again {next_at}."),
    bank.GaveChipsAway: N_("You gave away {given} in the last day, so the house won't top you up yet."),
    bank.TurnedOff: N_("That is turned off here."),
    bank.DailyClaimed: N_("You've already claimed today's. The next comes {next_at}."),
    bank.GiftToSelf: N_("You can't give to yourself."),
    bank.BotsHoldNoChips: N_("Bots don't play, so they have no balance."),
    bank.NothingToMove: N_("That comes to nothing."),
    bank.GiftOverCap: N_("Gifts here are capped at {cap} in 24 hours. You can still give {left}."),
    bank.TooFewRounds: N_("Play some more before you give. Rounds needed: {needed}. Yours so far: {played}."),
    bank.GiftOfTopUp: N_("A top-up from the house is for playing, not for giving away. You can give {free}."),
    bank.BeingErased: N_("That player's data is about to be deleted, so nothing can be added to it."),
    bank.TablesStillOpen: N_("Someone has just opened a table. Press the button again to close it and go on."),
    bank.AlreadyDone: N_("That has been done already."),
    bank.PreviewExpired: N_("That preview has expired, and nothing was imported. Send the file again."),
    bank.NoSuchRound: N_("That round isn't in your history. You can review and share the rounds that you played."),
    bank.NoSuchShoe: N_(
        "No retired shoe on this server has that hash. A shoe's seed stays secret until it is retired."
    ),
    bank.NoSuchSeason: N_("This server is in season {current}."),
    table.TableClosed: N_("There is no open table here. `/blackjack` opens one."),
    table.TableBusy: N_("This table is very busy. Try again in a moment."),
    table.TooBusy: N_("I'm busy with other requests. Try again in a moment."),
    table.TooManyTables: N_("The limit of {limit} open tables has been reached. Join one, or try again soon."),
    table.WrongChannel: N_("On this server, tables belong in {channels}."),
    table.TableFull: N_("This table is full. Start a thread, and `/blackjack` there opens another."),
    table.OldButton: N_("The table has moved on since that button. Use the ones on it now."),
    table.OutsideLimits: N_("Bets at this table are from {least} to {most}."),
    table.SideBetTooBig: N_("A side bet can't be more than your main bet of {most}."),
    table.NoEarlierBet: N_("You have no earlier bet here to repeat. Pick an amount."),
    table.BetFirst: N_("Join the round first, and then you can deal."),
    table.NotSeated: N_("You aren't at this table."),
    table.NotInRound: N_("You aren't in this round. Press **Join** to play the next."),
    table.NotYourTurn: N_("It isn't your turn: {whose} is playing."),
    table.NothingToDecide: N_("You have nothing to decide right now."),
    table.MoveNotAllowed: N_("**{move}** isn't allowed on this hand."),
    table.TooManyPhrases: N_("The next shoe has all the phrases it can take ({limit})."),
    table.RoundUnderWay: N_("A round is under way here. Try again when it is over."),
    table.TournamentUnderWay: N_("A tournament has this table. Start a thread, and `/blackjack` there opens another."),
    table.OutOfTournament: N_("You're out of this tournament: your stack can't cover the smallest bet."),
    table.HostOnly: N_("Only the host, {host}, can do that."),
    table.TooFewEntrants: N_("A tournament needs at least two players."),
    table.NoBuyInAtPractice: N_("This is a practice table, so a tournament here can't have a buy-in."),
}

_CHIPS = {"has", "needs", "top_up", "worth", "given", "cap", "left", "free", "least", "most"}


def _fact(_: Words, name: str, value: Any) -> str:
    """A fact's name says what kind of thing it is."""
    if name in _CHIPS:
        return _.chips(value)
    match name:
        case "as_thousands":
            return _.number(value)
        case "next_at":
            return when(value)
        case "whose" | "host":
            return _.mention(value)
        case "channels":
            return " ".join(f"<#{channel_id}>" for channel_id in value)
        case "move":
            return _(names.MOVES[value])
    if isinstance(value, Refusal):
        return explain(_, value)
    return user_text.quoted(value, 40) if isinstance(value, str) else _.count(value)


def explain(_: Words, refusal: Refusal) -> str:
    return _(_SAID[type(refusal)], **{name: _fact(_, name, value) for name, value in vars(refusal).items()})


def refusal_message(_: Words, refusal: Refusal) -> Message:
    offer = button(_("Top me up"), route("top-up"), ButtonStyle.success) if isinstance(refusal, bank.Broke) else None
    return message(text(_, explain(_, refusal)), row(offer), colour=GREY)
