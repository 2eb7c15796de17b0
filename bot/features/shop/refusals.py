"""Why the shop may say no."""

from bot.refusal import Chips, Refusal
from bot.store.refusals import GET_CHIPS
from bot.translatable import N_


class ShopClosed(Refusal):
    said = N_("The shop is closed here.")


class PriceChanged(Refusal):
    price: Chips
    said = N_("The price has changed to {price}, so nothing was charged. Pick it again to buy it.")


class AlreadyBought(Refusal):
    said = N_("You've already bought that, so you weren't charged again.")


class NotOwned(Refusal):
    said = N_("You don't own that.")


class TopUpIsForPlay(Refusal):
    free: Chips
    said = N_("A top-up from the house is for playing, not for shopping. You can spend {free}.")
    offers = (GET_CHIPS,)


class NotForSale(Refusal):
    said = N_("That role isn't for sale right now. Nothing was charged.")


class HasTheRole(Refusal):
    said = N_("You already have that role.")


class RoleOnItsWay(Refusal):
    said = N_("You've paid for that role, and it is on its way.")


class TermChanged(Refusal):
    said = N_("How long that role lasts has changed, so nothing was charged. Pick it again to buy it.")


class RoleIsLapsing(Refusal):
    said = N_("Your time with that role has just ended. You can buy it again once I have taken it back.")


class TooManyRoles(Refusal):
    most: int
    said = N_("The shop is full: the limit for roles is {most}. Stop selling one first.")
