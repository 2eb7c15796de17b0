"""A finished round in words, as a player's history, its review and the table all show it."""

from bot.game.record import Stakes
from bot.store.casinos.players import Player
from bot.store.ledger import Holding
from bot.store.play.rounds import Play
from bot.tables.view import finished
from bot.ui import names
from bot.ui.table.hands import dealer_line, seat_lines
from bot.ui.words import Words, when

MAX_MOVES_LISTED = 12


def play_lines(_: Words, play: Play) -> list[str]:
    """Write one player's round: when and where, the cards, the payouts and the moves."""
    record = play.record
    shown = finished(record, [Player(play.user_id)] * len(record.seats))
    kind = {Stakes.PRACTICE: _("Practice table"), Stakes.TOURNAMENT: _("Tournament or duel")}.get(record.stakes)
    title = [
        "**" + _("Round {number}", number=_.count(play.number)) + "**",
        _("Crowd") if play.was_in_crowd else None,
        kind,
        f"<#{play.channel_id}>" if play.channel_id else None,
        when(play.at),
    ]
    moves = [
        _("{move} (automatic)", move=_(names.MOVES[logged.move])) if logged.forced else _(names.MOVES[logged.move])
        for logged in record.log
        if logged.seat == play.seat
    ]
    holding = None if play.balance is None else Holding(play.balance, 0)
    listed = ", ".join(moves[:MAX_MOVES_LISTED]) + ("…" if len(moves) > MAX_MOVES_LISTED else "")
    return [
        " · ".join(filter(None, title)),
        dealer_line(_, shown, names.card_tiles),
        *seat_lines(_, shown, shown.seats[play.seat]._replace(holding=holding), names.card_tiles),
        *(["-# " + _.ngettext("Move: {moves}", "Moves: {moves}", len(moves), moves=listed)] if moves else []),
    ]
