"""The buttons of each stage. Within a stage each keeps its place, disabled when it cannot be used."""

from discord import ButtonStyle

from bot.game.hand import Move
from bot.game.record import Stakes
from bot.store.house import House
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui import names
from bot.ui.parts import Form, Item, box, button, route, row
from bot.ui.words import Words

QUICK_MULTIPLES = (1, 5, 10)  # of the smallest bet; three fill a row on a phone
ANY_DECISION = "any"

_STYLES = {Move.HIT: ButtonStyle.success, Move.STAND: ButtonStyle.danger, Move.INSURE: ButtonStyle.primary}


def _leave(_: Words) -> Item:
    return button(_("Leave"), route("leave"))


def _looking_back(_: Words, view: TableView, pictures: bool) -> Item | None:
    if not (view.round and view.round.round_id):
        return None
    review = button(_("Review"), route("review", view.round.round_id)) if not view.tournament else None
    return row(review, button(_("Share replay"), route("replay", view.round.round_id)) if pictures else None)


def _betting(_: Words, view: TableView) -> list[Item | None]:
    house, number = view.house, view.number + 1
    first = None
    if view.is_first_round:
        first = button(_("Deal"), route("deal", number), ButtonStyle.success, any(w.has_bet for w in view.waiting))
    if view.stakes is Stakes.PRACTICE:
        label = _("Join") if view.is_first_round else _("Join the next hand")
        return [row(button(label, route("rebet", number), ButtonStyle.primary), first, _leave(_))]
    if not first and view.round:
        first = button(_("Rebet"), route("rebet", number), ButtonStyle.success)
    amounts = dict.fromkeys(min(house.min_bet * times, house.max_bet) for times in QUICK_MULTIPLES)
    quick = [button(_("Bet {amount}", amount=_.number(each)), route("bet", number, each)) for each in amounts]
    typed = button(_("Bet…"), route("bet-form"), ButtonStyle.primary)
    return [row(first, typed, None if view.tournament else _leave(_)), row(*quick)]


def _move(_: Words, view: TableView, move: Move, label: str | None = None) -> Item:
    in_turns = view.stage is not Stage.INSURANCE and not view.house.together
    nth = len(view.round.log) if view.round and in_turns else ANY_DECISION
    usable = any(seat.turn and move in seat.turn.moves and move not in seat.too_dear for seat in view.acting)
    style = _STYLES.get(move, ButtonStyle.primary if move in (Move.DOUBLE, Move.SPLIT) else ButtonStyle.secondary)
    return button(label or _(names.MOVES[move]), route("move", view.number, nth, move), style, usable)


def _in_round(_: Words, view: TableView) -> list[Item | None]:
    rules = view.house.rules
    surrender = None
    if view.stage is Stage.INSURANCE:
        even_money = all(seat.seat.is_offered_even_money(rules) for seat in view.acting)
        label = _("Insurance (even money)") if even_money else None
        moves = [_move(_, view, Move.INSURE, label), _move(_, view, Move.DECLINE)]
    else:
        moves = [_move(_, view, move) for move in (Move.HIT, Move.STAND, Move.DOUBLE)]
        moves += [_move(_, view, Move.SPLIT)] if rules.hands > 1 else []
        surrender = _move(_, view, Move.SURRENDER) if rules.surrender == "late" else None
    hint = button(_("Hint"), route("hint"), enabled=bool(view.acting)) if view.house.hints else None
    seats = [] if view.tournament else [button(_("Join"), route("bet-form")), _leave(_)]
    return [row(*moves), row(surrender, hint, *seats)]


def buttons(_: Words, view: TableView, pictures: bool) -> list[Item | None]:
    if view.stage is Stage.CLOSED:
        return [row(button(_("Join a new table"), route("open"), ButtonStyle.primary))]
    if view.stage is Stage.SIGN_UP and (event := view.tournament):
        join = button(_("Join"), route("enter", event.id), ButtonStyle.primary)
        start = button(_("Start"), route("host", event.id, "start"), ButtonStyle.success, len(event.entrants) > 1)
        return [row(join, _leave(_), start, button(_("Cancel"), route("host", event.id, "cancel")))]
    if view.stage is Stage.BETTING:
        return [*_betting(_, view), _looking_back(_, view, pictures)]
    return _in_round(_, view)


def bet_form(_: Words, house: House) -> Form:
    limits = {"least": _.number(house.min_bet), "most": _.number(house.max_bet)}
    fields = [box("bet", _("Your bet"), hint=_("{least} to {most}. You can also type 1k, half, 25% or all.", **limits))]
    for bet in house.side_bets:
        fields.append(box(bet, _(names.SIDE_BETS[bet]), hint=_("A side bet, up to your main bet."), required=False))
    return Form(_("Place a bet"), route("typed-bet"), fields)
