"""Refusals of a request as such, whatever it was for."""

from bot.refusal import LongText, Moment, Refusal, RoleId
from bot.translatable import N_


class SlowDown(Refusal):
    said = N_("You're going too fast. Wait a few seconds.")


class AdminsOnly(Refusal):
    said = N_("That needs the Manage Server permission.")


class ModeratorsOnly(Refusal):
    said = N_("That is for this casino's moderators and admins.")


class Banned(Refusal):
    reason: LongText
    said = N_("You're banned from this server's casino: {reason}. Your chips are kept, and `/privacy` still works.")


class BannedUntil(Refusal):
    reason: LongText
    until: Moment
    said = N_(
        "You're banned from this server's casino for a time: {reason}. Your chips are kept, and `/privacy` still works."
    )


class NeedsRole(Refusal):
    role: RoleId
    said = N_("You need the role {role} to play here.")


class PlayersRoleIsGone(Refusal):
    said = N_("The role that is needed to play here has been deleted. An admin can mend that in `/casino access`.")


class NotEveryone(Refusal):
    said = N_("Everyone has that role, so choose another or none. Nothing was changed.")


class BotIsNoMember(Refusal):
    said = N_("For that, I must be a member of this server. Only my commands have been added.")


class ChannelIsGone(Refusal):
    said = N_("That channel has been deleted, so choose another.")


class CannotPostThere(Refusal):
    said = N_("I can't post in that channel. Let me see it and send messages there, then choose it again.")


class SideBetAlone(Refusal):
    said = N_("A side bet goes with a main bet. Fill in `bet` too.")


class PicturesOff(Refusal):
    said = N_("I can't post pictures here: they are turned off, or I lack the Attach Files permission.")


class TooManyOfACard(Refusal):
    said = N_("The shoe doesn't hold that many of one card.")


class OnlyYourOwn(Refusal):
    said = N_("Away from a server's casino, you can see only your own statistics.")


class Delayed(Refusal):
    said = N_("That has begun, but I can't save any more just now. I'll finish it by myself as soon as I can.")


class Unexpected(Refusal):
    said = N_("Something went wrong on my side. Your chips are safe; please try again.")


class AlreadyShared(Refusal):
    said = N_("That has been shared here already.")
