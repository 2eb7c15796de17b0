"""My hand: one player's part of a crowd's round."""

from collections.abc import Iterator

from bot.features.crowd.rules.view import OwnHand
from bot.game.record import Stakes
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.parts import Message, notice
from bot.ui.table.hands import round_lines
from bot.ui.words import Words


def _lines(_: Words, own: OwnHand, write: CardWriter) -> Iterator[str]:
    if own.round:
        yield from round_lines(_, own.round, write)
        if own.choice:
            yield _("You chose **{move}**.", move=_(names.MOVES[own.choice]))
        elif own.round.seats[0].turn:
            yield _("You haven't chosen yet.")
    if own.next_bet and own.stakes is Stakes.PRACTICE:
        yield _("You're in. This is a practice table, so nothing is bet.")
    elif own.next_bet:
        yield _("Your bet of {amount} is in for the next round.", amount=_.chips(own.next_bet))
    elif not own.round:
        yield _("You have no hand and no bet here.")


def own_hand_message(_: Words, own: OwnHand, write: CardWriter) -> Message:
    return notice(_, *_lines(_, own, write))
