"""Why an admin or a moderator cannot do what they asked."""

from bot.refusal import Chips, Refusal
from bot.translatable import N_


class LimitsCrossed(Refusal):
    most: Chips
    said = N_("The smallest bet can't be above the largest, nor the largest above {most}. Nothing was changed.")


class NotOnYourself(Refusal):
    said = N_("That concerns you, so someone else who runs the casino must do it.")


class NotBanned(Refusal):
    said = N_("That player isn't banned here.")


class RoleWasSold(Refusal):
    said = N_("That role is on sale in the shop, or has been bought there, so it can't run the casino.")


class TooManyDailyRoles(Refusal):
    most: int
    said = N_("The limit for roles that raise the daily claim is {most}. Set one of them to 0 first.")


class NotThisServersEmoji(Refusal):
    said = N_(
        "That isn't one of this server's own emojis that I can use. Type its name between colons, as in `:coin:`."
    )
