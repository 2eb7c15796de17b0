"""Why the shop may say no."""

from bot.refusal import ChannelIds, Chips, Examples, Refusal


class ShopClosed(Refusal):
    pass


class PriceChanged(Refusal):
    price: Chips


class AlreadyBought(Refusal):
    pass


class NotOwned(Refusal):
    pass


class TopUpIsForPlay(Refusal):
    free: Chips


class NotForSale(Refusal):
    pass


class HasTheRole(Refusal):
    pass


class RoleOnItsWay(Refusal):
    pass


class TooManyRoles(Refusal):
    most: int


class NeedsManageRoles(Refusal):
    pass


class RoleAboveAdmin(Refusal):
    pass


class BotCannotManageRoles(Refusal):
    pass


class RoleAboveBot(Refusal):
    pass


class RoleIsGone(Refusal):
    pass


class RoleIsAutomatic(Refusal):
    """@everyone, or a role that a bot, a subscription or boosting manages."""


class RoleRunsTheCasino(Refusal):
    pass


class RoleHasPower(Refusal):
    permissions: Examples


class RoleHasPowerInChannels(Refusal):
    channels: ChannelIds
    permissions: Examples
