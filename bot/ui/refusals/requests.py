"""Refusals of a request as such, whatever it was for."""

from bot.refusal import Chips, LongText, Moment, Refusal, RoleId
from bot.runtime.executor import TooBusy
from bot.ui.rates import TryAgainAt
from bot.ui.refusals.said import Said
from bot.ui.requests.reply import UploadRefused
from bot.ui.words import N_


class SlowDown(Refusal):
    pass


class AdminsOnly(Refusal):
    pass


class ModeratorsOnly(Refusal):
    pass


class Banned(Refusal):
    reason: LongText


class BannedUntil(Refusal):
    reason: LongText
    until: Moment


class NeedsRole(Refusal):
    role: RoleId


class NotEveryone(Refusal):
    pass


class BotIsNoMember(Refusal):
    pass


class CannotPostThere(Refusal):
    pass


class SideBetAlone(Refusal):
    pass


class PicturesOff(Refusal):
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


SAID: Said = {
    SlowDown: N_("You're going too fast. Wait a few seconds."),
    TryAgainAt: N_("You did that a moment ago, so wait a little before the next."),
    AdminsOnly: N_("That needs the Manage Server permission."),
    ModeratorsOnly: N_("That is for this casino's moderators and admins."),
    Banned: N_("You're banned from this server's casino: {reason}. Your chips are kept, and `/privacy` still works."),
    BannedUntil: N_(
        "You're banned from this server's casino for a time: {reason}. Your chips are kept, and `/privacy` still works."
    ),
    NeedsRole: N_("You need the role {role} to play here."),
    NotEveryone: N_("Everyone has that role, so choose another or none. Nothing was changed."),
    BotIsNoMember: N_("For that, I must be a member of this server. Only my commands have been added."),
    CannotPostThere: N_("I can't post in that channel. Let me see it and send messages there, then choose it again."),
    UploadRefused: N_("Discord refused the file that goes with this. Uploads may be limited on this server."),
    SideBetAlone: N_("A side bet goes with a main bet. Fill in `bet` too."),
    PicturesOff: N_("I can't post pictures here: they are turned off, or I lack the Attach Files permission."),
    TooManyOfACard: N_("The shoe doesn't hold that many of one card."),
    LimitsCrossed: N_(
        "The smallest bet can't be above the largest, nor the largest above {most}. Nothing was changed."
    ),
    NotAHash: N_("Give a shoe's hash, or at least its first 8 characters, as the table shows it."),
    OnlyYourOwn: N_("Away from a server's casino, you can see only your own statistics."),
    Delayed: N_("That has begun, but I can't save any more just now. I'll finish it by myself as soon as I can."),
    Unexpected: N_("Something went wrong on my side. Your chips are safe; please try again."),
    TooBusy: N_("I'm busy with other requests. Try again in a moment."),
}
