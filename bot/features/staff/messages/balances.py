"""What an admin is told on changing balances: one player's, or everyone's in an import or a new season."""

from bot.store.casinos.players import Player
from bot.store.jobs import LongJob
from bot.ui.parts import GOLD, Message, message, notice, text
from bot.ui.words import Words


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
