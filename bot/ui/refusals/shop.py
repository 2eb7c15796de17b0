"""The shop's refusals, in words."""

from bot.economy import shop_refusals as refusals
from bot.ui.refusals.said import Said
from bot.ui.words import N_

SAID: Said = {
    refusals.ShopClosed: N_("The shop is closed here."),
    refusals.PriceChanged: N_("The price has changed to {price}, so nothing was charged. Pick it again to buy it."),
    refusals.AlreadyBought: N_("You've already bought that, so you weren't charged again."),
    refusals.NotOwned: N_("You don't own that."),
    refusals.TopUpIsForPlay: N_("A top-up from the house is for playing, not for shopping. You can spend {free}."),
    refusals.NotForSale: N_("That role isn't for sale right now. Nothing was charged."),
    refusals.HasTheRole: N_("You already have that role."),
    refusals.RoleOnItsWay: N_("You've paid for that role, and it is on its way."),
    refusals.TooManyRoles: N_("The shop is full: the limit for roles is {most}. Stop selling one first."),
    refusals.NeedsManageRoles: N_("You need the Manage Roles permission to sell a role."),
    refusals.RoleAboveAdmin: N_("You can only sell a role that is below your own highest role."),
    refusals.BotCannotManageRoles: N_("I need the Manage Roles permission to give roles."),
    refusals.RoleAboveBot: N_("I can't give that role. Move my role above it in Server Settings."),
    refusals.RoleIsGone: N_("That role has been deleted."),
    refusals.RoleIsAutomatic: N_("Discord or an app decides who has that role, so it can't be sold."),
    refusals.RoleRunsTheCasino: N_("That role is for this casino's moderators or organisers, so it can't be sold."),
    refusals.RoleHasPower: N_("That role can't be sold while it has these permissions: {permissions}"),
    refusals.RoleHasPowerInChannels: N_(
        "That role can't be sold while it has these permissions in {channels}: {permissions}"
    ),
}
