"""/casino access: who moderates, who may play, and where the log goes."""

from discord import ChannelType

from bot.store.casinos.economy import Economy
from bot.ui.parts import GOLD, Message, channel_menu, message, role_menu, route, row, text
from bot.ui.words import Words


def access_message(_: Words, economy: Economy) -> Message:
    log_channel = [economy.log_channel] if economy.log_channel else []
    return message(
        text(_, "### " + _("Roles and the log")),
        text(
            _,
            "**" + _("Moderators' role") + "**",
            "-# " + _("With `/moderate`, they can close tables, look at a player, ban, and undo gifts and titles."),
        ),
        row(role_menu(route("access-role", "moderator_role"), economy.moderator_role, _("Admins only"))),
        text(_, "**" + _("Role needed to play") + "**"),
        row(role_menu(route("access-role", "player_role"), economy.player_role, _("Anyone may play"))),
        text(
            _,
            "**" + _("Channel for the log") + "**",
            "-# " + _("Everyone who can see it reads what admins and moderators do, and their reasons."),
        ),
        row(channel_menu(route("access-log"), [ChannelType.text], log_channel, _("No channel"), most=1)),
        colour=GOLD,
    )
