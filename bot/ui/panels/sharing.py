"""The question before something private is posted in the channel."""

from discord import ButtonStyle

from bot.store.casinos.players import Player
from bot.ui.parts import Message, button, message, notice, route, row, text
from bot.ui.words import Words


def sharing_question(_: Words, confirmed_route: str) -> Message:
    return message(
        text(_, _("Post this in the channel, where everyone can see it?")),
        row(button(_("Cancel"), route("never-mind")), button(_("Post it"), confirmed_route, ButtonStyle.primary)),
    )


def sharing_message(_: Words) -> Message:
    return notice(_, _("Posting…"))


def shared_by(_: Words, player: Player) -> str:
    return "-# " + _("Shared by {player}", player=_.name_and_mention(player.id, player.name))
