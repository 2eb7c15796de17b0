"""/casino access: who moderates, who may play, and where the log goes."""

from discord import ChannelType

from bot.store.casinos.economy import Economy
from bot.store.casinos.players import Player
from bot.store.jobs import LongJob
from bot.ui.parts import GOLD, Message, channel_menu, message, notice, role_menu, route, row, text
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


def adjusted_message(_: Words, player: Player, change: int, balance: int) -> Message:
    facts = {
        "player": _.name_and_mention(player.id, player.name),
        "amount": _.chips(balance),
        "change": _.signed(change),
    }
    return notice(_, _("{player} now has **{amount}** ({change}). It's in `/casino log`.", **facts))


def progress_message(_: Words, job: LongJob) -> Message:
    said = _("Working: {done} done. This casino is paused until it is finished.", done=_.percent(job.percent / 100))
    return message(text(_, said), colour=GOLD)
