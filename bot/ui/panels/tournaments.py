"""An entrant's place in a tournament, and the question before one is cancelled."""

from discord import ButtonStyle

from bot.tournaments.overview import Position
from bot.ui.parts import (
    GOLD,
    Message,
    button,
    message,
    route,
    row,
    table_route,
    text,
)
from bot.ui.table import standings
from bot.ui.words import Words


def place_message(_: Words, position: Position) -> Message:
    return message(text(_, *standings.own_place(_, position)), standings.own_place_row(_, position), colour=GOLD)


def cancel_question(_: Words, table_id: int, tournament_id: int) -> Message:
    warning = _("Every buy-in goes back, nobody wins a prize, and a weekly tournament stops. This can't be undone.")
    cancel = button(
        _("Cancel the tournament"), table_route(table_id, "cancel-tournament", tournament_id), ButtonStyle.danger
    )
    return message(
        text(_, "### " + _("Cancel this tournament?"), warning),
        row(cancel, button(_("Keep it"), route("never-mind"))),
        colour=GOLD,
    )
