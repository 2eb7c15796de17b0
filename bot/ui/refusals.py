"""Every refusal, in words."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from discord import ButtonStyle

from bot.economy import refusals as bank
from bot.game.hand import Move
from bot.refusal import ChannelIds, Chips, Count, Examples, Moment, Portion, Refusal, Stack, UserId
from bot.runtime.executor import TooBusy
from bot.store import refusals as store
from bot.tables import refusals as table
from bot.tournaments import refusals as tournament
from bot.ui import amounts, balance_files, names, start_times, user_text
from bot.ui.parts import GREY, Message, button, message, route, row, text
from bot.ui.rates import TryAgainAt
from bot.ui.reply import UploadRefused
from bot.ui.words import N_, Nn_, Words, timed


class SlowDown(Refusal):
    pass


class AdminsOnly(Refusal):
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
    most: Chips


class NotAHash(Refusal):
    pass


class OnlyYourOwn(Refusal):
    pass


class Delayed(Refusal):
    pass


class Unexpected(Refusal):
    pass


_SAID: dict[type[Refusal], str | tuple[str, str]] = {
    SlowDown: N_("You're going too fast. Wait a few seconds."),
    TryAgainAt: N_("You did that a moment ago, so wait a little before the next."),
    AdminsOnly: N_("That needs the Manage Server permission."),
    UploadRefused: N_("Discord refused the file that goes with this. Uploads may be limited on this server."),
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
    OnlyYourOwn: N_("Away from a server's casino, you can see only your own statistics."),
    Delayed: N_("That has begun, but I can't save any more just now. I'll finish it by myself as soon as I can."),
    Unexpected: N_("Something went wrong on my side. Your chips are safe; please try again."),
    user_text.BadCurrency: Nn_(
        "A currency's name can have up to {count} character: letters, spaces and emoji, and nothing else.",
        "A currency's name can have up to {count} characters: letters, spaces and emoji, and nothing else.",
    ),
    user_text.NothingTyped: N_("That needs some text in it."),
    amounts.NotAnAmount: N_("I can't read {typed} as an amount. Try one of these: {examples}"),
    amounts.AmbiguousAmount: N_(
        "{typed} could mean {as_thousands} or a thousandth of that. Write it with no separator."
    ),
    amounts.NotPositive: N_("An amount must be more than zero. Try one of these: {examples}"),
    amounts.AbsurdAmount: N_("No amount can be more than {most}."),
    amounts.FractionOfChip: N_("Use a whole number. Try one of these: {examples}"),
    amounts.BadPercentage: N_("A percentage must be above 0 and at most 100."),
    balance_files.FileTooBig: Nn_(
        "A file may have up to {megabytes} MB and {count} row. Split it up.",
        "A file may have up to {megabytes} MB and {count} rows. Split it up.",
    ),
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
    store.StorageFailed: N_("I couldn't save that, so nothing has changed. Please try again in a moment."),
    store.Damaged: N_(
        "My records are damaged, so I've stopped all play until my owner restores them from a backup. "
        "What happened since that backup may be undone."
    ),
    store.Paused: N_(
        "This casino is paused while its balances are brought up to date ({done} done). "
        "Hands in play wait for you. Try again in a moment."
    ),
    store.NotEnoughChips: N_("That takes {needs}, but the balance is only {has}."),
    store.StackTooSmall: N_("That takes {needs}, but your stack is only {has}."),
    bank.Broke: N_("You're down to {has}, and the smallest bet here is {needs}.{ways}"),
    bank.TopUpWaiting: N_("The house will top you up to {top_up}, once an hour at most."),
    bank.DailyWaiting: N_("Today's `/daily` is waiting for you."),
    bank.NotBroke: N_("You still have {worth}, counting what is on tables. Top-ups are for players who are broke."),
    bank.TopUpTooSoon: N_("You've had a top-up lately, and must wait for the next."),
    bank.GaveChipsAway: N_(
        "You gave away {given} in the last day, counting buy-ins to players' own tournaments, "
        "so the house won't top you up yet."
    ),
    bank.TurnedOff: N_("That is turned off here."),
    bank.DailyClaimed: N_("You've had today's `/daily`. Another comes at midnight UTC."),
    bank.GiftToSelf: N_("You can't give to yourself."),
    bank.BotsHoldNoChips: N_("Bots don't play, so they have no balance."),
    bank.NothingToMove: N_("That comes to nothing."),
    bank.GiftOverCap: N_("Gifts here are capped at {cap} in 24 hours. You can still give {left}."),
    bank.TooFewRounds: Nn_("Play {count} more round before you give.", "Play {count} more rounds before you give."),
    bank.GiftOfTopUp: N_("A top-up from the house is for playing, not for giving away. You can give {free}."),
    bank.BeingErased: N_("That player's data is about to be deleted, so nothing can be added to it."),
    bank.TablesStillOpen: N_("Someone has just opened a table. Press the button again to close it and go on."),
    store.AlreadyDone: N_("That has been done already."),
    store.PreviewExpired: N_("That preview has expired, and nothing was imported. Send the file again."),
    store.NoSuchRound: N_("That round isn't in your history. You can review and share the rounds that you played."),
    store.NoSuchShoe: N_(
        "No retired shoe in this casino has that hash. A shoe's seed stays secret until it is retired."
    ),
    store.NoSuchSeason: N_("This server is in season {current}."),
    table.TableClosed: N_(
        "There is no open table here. `/blackjack` opens one, and `/history` has any hand that you left."
    ),
    table.TableBusy: N_("This table is very busy. Try again in a moment."),
    TooBusy: N_("I'm busy with other requests. Try again in a moment."),
    table.TooManyTables: Nn_(
        "The limit of {count} open table has been reached. Join one, or try again soon.",
        "The limit of {count} open tables has been reached. Join one, or try again soon.",
    ),
    table.WrongChannel: N_("On this server, tables belong in {channels}."),
    table.TableFull: N_("This table is full, but there can be another beside it."),
    table.EveryTableFull: N_(
        "Every table in this channel is full. `/crowd` has room for everyone, and `/solo` deals you a hand of your own."
    ),
    table.EveryPersonalTableFull: N_(
        "Every table in this channel is full. `/solo` deals you a hand of your own at once."
    ),
    table.TooManyOfYours: Nn_(
        "You have opened {count} table that nobody else has joined. Finish there before you open another.",
        "You have opened {count} tables that nobody else has joined. Finish at one before you open another.",
    ),
    table.NotYourTable: N_("This is someone else's solo table. `/solo` deals you a hand of your own."),
    table.SoloIsOff: N_("Solo play is turned off here. `/blackjack` opens a shared table."),
    table.SoloIsPrivate: N_("Solo play is private only here. `/solo` deals you a hand that only you see."),
    table.OldButton: N_("The table has moved on since that button. Use the ones on it now."),
    table.OutsideLimits: N_("Bets at this table are from {least} to {most}."),
    table.SideBetTooBig: N_(
        "Your side bet of {side} can't be more than your main bet of {main}. **Bet…** changes both."
    ),
    table.NoEarlierBet: N_("You have no earlier bet here to repeat. Pick an amount."),
    table.BetFirst: N_("Join the round first, and then you can deal."),
    table.NotSeated: N_("You aren't at this table."),
    table.NotInRound: N_("You aren't in this round. Press **Join** to play the next."),
    table.NotYourTurn: N_("It isn't your turn: {whose} is playing."),
    table.NothingToDecide: N_("You have nothing to decide right now."),
    table.MoveNotAllowed: N_("**{move}** isn't allowed on this hand."),
    table.TooManyPhrases: Nn_(
        "The next shoe has all that it can take: {count} phrase.",
        "The next shoe has all that it can take: {count} phrases.",
    ),
    table.RoundUnderWay: N_("A round is under way here. Try again when it is over."),
    table.CrowdFull: Nn_(
        "The next round is full, with {count} player. Nothing was bet. Try the round after it, or play solo.",
        "The next round is full, with {count} players. Nothing was bet. Try the round after it, or play solo.",
    ),
    table.AlreadyChosen: N_("You've chosen **{move}** already, and a choice is final."),
    table.InsuranceClosed: N_("Insurance closed before that arrived, so you have none."),
    table.ChoseTooLate: N_("Time ran out before that arrived. **My hand** shows where you are."),
    tournament.TournamentUnderWay: N_("This channel has a tournament already. To hold another, fill in any option."),
    tournament.TournamentStarted: N_("This tournament has started."),
    tournament.TournamentOver: N_("That tournament is over."),
    tournament.TournamentFull: Nn_(
        "This tournament is full, with {count} player.", "This tournament is full, with {count} players."
    ),
    tournament.JustLeftTournament: N_(
        "Your tournament has just ended, so nothing was bet. Send that again if you mean to bet your own chips."
    ),
    tournament.NotInTournament: N_("You aren't in this tournament. `/blackjack` opens an ordinary table."),
    tournament.NotInFinal: N_("You didn't make the final. **My place** shows how you did."),
    tournament.OutOfTournament: N_("You're out of this tournament: your stack can't cover the smallest bet."),
    tournament.QualifierOver: N_("Your qualifier is over. **My place** shows how you did."),
    tournament.OrganiserOnly: N_("Only the organiser, {organiser}, or an admin can do that."),
    tournament.StartsOnTime: N_("This tournament starts at the time that was announced."),
    tournament.TooFewEntrants: N_("A tournament needs at least two players."),
    tournament.NoPoolAtPractice: N_("This is a practice table, so a tournament here can't have a buy-in or prizes."),
    tournament.OrganisersOnly: N_("On this server, only admins and their organisers hold tournaments."),
    tournament.TooManyOrganised: Nn_(
        "You have {count} tournament open already. Finish or cancel it first.",
        "You have {count} tournaments open already. Finish or cancel one first.",
    ),
    tournament.TooManyTournaments: Nn_(
        "This server has {count} such tournament open, which is the limit.",
        "This server has {count} such tournaments open, which is the limit.",
    ),
    tournament.GiftsAreOff: N_(
        "Gifts are off here, so a player's own tournament can't have a buy-in. It can be free, or an admin can hold it."
    ),
    tournament.BuyInIsAGift: N_("A buy-in to a player's own tournament counts as a gift. {cause}"),
    tournament.CancelItInstead: N_(
        "No table is open here, only a scheduled or large tournament. `/casino tournaments` cancels it."
    ),
    tournament.WeeklyNeedsStart: N_("A weekly tournament needs a time. Fill in `start` too."),
    tournament.NeedsTheBot: N_(
        "For a tournament with a start time, or for more than seven, "
        "I must be a member here and able to see this channel."
    ),
    start_times.NotATime: N_(
        "I can't read {typed} as a day and a time. Try a Discord timestamp, or one of these: {examples}"
    ),
    start_times.StartOutOfRange: N_("A start must be from a minute to two weeks ahead. I read yours as this:"),
    start_times.NotATimeZone: N_(
        "I don't know the time zone {typed}. Type a large city near you, and pick from the list."
    ),
}

# How a fact of each type is written. A `Moment` stands after the sentence, and a `Count` is its `{count}`.
_WRITTEN: dict[object, Callable[[Words, Any], str]] = {
    int: Words.count,
    str: lambda _, typed: user_text.quoted(typed, 40),
    Chips: Words.chips,
    Stack: Words.number,
    Portion: Words.percent,
    UserId: Words.mention,
    ChannelIds: lambda _, channel_ids: " ".join(f"<#{channel_id}>" for channel_id in channel_ids),
    Examples: lambda _, examples: " ".join(map(user_text.quoted, examples)),
    Move: lambda _, move: _(names.MOVES[move]),
    Refusal: lambda _, cause: explain(_, cause),
    tuple[Refusal, ...]: lambda _, causes: "".join(f"\n{explain(_, cause)}" for cause in causes),
}
_SOLO = N_("Play solo"), "solo"
_OFFERS = {  # buttons that do what a refusal suggests
    bank.TopUpWaiting: [(N_("Top me up"), "top-up")],
    bank.DailyWaiting: [(N_("Collect today's chips"), "daily")],
    table.TableFull: [(N_("Join another table"), "open")],
    table.EveryTableFull: [(N_("Join the crowd"), "crowd"), _SOLO],
    table.EveryPersonalTableFull: [_SOLO],
    table.CrowdFull: [_SOLO],
    table.NotYourTable: [_SOLO],
}


def explain(_: Words, refusal: Refusal) -> str:
    typed: list[tuple[str, Any, Any]] = [
        (field.name, field.type, getattr(refusal, field.name))
        for field in fields(refusal)  # type: ignore[arg-type]
    ]
    facts = {name: _WRITTEN[kind](_, value) for name, kind, value in typed if kind not in (Count, Moment)}
    special = {kind: value for _name, kind, value in typed}
    said = _SAID[type(refusal)]
    sentence = _(said, **facts) if isinstance(said, str) else _.ngettext(*said, special[Count], **facts)
    return timed(sentence, special[Moment]) if Moment in special else sentence


def refusal_message(_: Words, refusal: Refusal) -> Message:
    ways = [offer for way in getattr(refusal, "ways", [refusal]) for offer in _OFFERS.get(type(way), ())]
    offers = (button(_(label), route(name), ButtonStyle.success) for label, name in ways)
    return message(text(_, explain(_, refusal)), row(*offers), colour=GREY)
