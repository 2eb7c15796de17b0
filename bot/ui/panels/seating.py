"""What a player is told in private on coming to a table, or leaving it."""

from bot.game.record import Stakes
from bot.tables.state import Stage, Wager
from bot.tables.view import TableView
from bot.ui.parts import Message, notice
from bot.ui.words import Words


def seated_message(_: Words, view: TableView, user_id: int, wager: Wager | None) -> Message:
    if wager is None:
        return notice(_, _("The table is at the bottom of this channel."))
    if view.stakes is Stakes.PRACTICE:
        return notice(_, _("You're in. This is a practice table, so nothing is bet."))
    if view.stage is not Stage.BETTING and any(each.has_bet and each.player.id == user_id for each in view.waiting):
        return notice(_, _("Your bet of {amount} is in for the next round.", amount=_.chips(wager.total)))
    return notice(_, _("Your bet of {amount} is in.", amount=_.chips(wager.total)))


def left_message(_: Words, hand_stands: bool) -> Message:
    if hand_stands:
        return notice(_, _("You've left the table. Your hand stands as it is, and you'll be paid if it wins."))
    return notice(_, _("You've left the table. Anything you had put down is back in your balance."))
