"""The buttons of each stage. Within a stage each keeps its place, disabled when it cannot be used.

Chat holds a message by its foot, so the buttons come last, where text and a picture that change do not move them.
"""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from discord import ButtonStyle

from bot.game.hand import Move
from bot.game.rules import Rules
from bot.tables.stakes import Terms
from bot.tables.state import Stage, Wager
from bot.tables.view import RoundView, TableView
from bot.ui import names
from bot.ui.parts import Form, Item, box, button, route, row, table_route
from bot.ui.words import Words

QUICK_MULTIPLES = (1, 5, 10)  # of the smallest bet; three fill a row on a phone
ANY_DECISION = "any"

Rows = list[Item | None]


def style_of(move: Move) -> ButtonStyle:
    match move:
        case Move.HIT:
            return ButtonStyle.success
        case Move.STAND:
            return ButtonStyle.danger
        case Move.DOUBLE | Move.SPLIT | Move.INSURE:
            return ButtonStyle.primary
        case Move.SURRENDER | Move.DECLINE:
            return ButtonStyle.secondary
        case _:
            assert_never(move)


def moves_under(rules: Rules) -> list[Move]:
    rarer = [Move.SPLIT] * (rules.hands > 1) + [Move.SURRENDER] * (rules.surrender == "late")
    return [Move.HIT, Move.STAND, Move.DOUBLE, *rarer]


def leave(_: Words, view: TableView) -> Item:
    return button(_("Leave"), table_route(view.id, "leave"))


def rebet(_: Words, view: TableView, style: ButtonStyle = ButtonStyle.secondary) -> Item:
    return button(_("Rebet"), table_route(view.id, "rebet", view.button_number + 1), style)


def free_hand(_: Words, view: TableView) -> Item | None:
    """Return the button for a free hand, if someone from the last round has no other way into the next."""
    least, seats = view.terms.min_bet, view.round.seats if view.round else ()
    betting = {each.player.id for each in view.waiting if each.wager and not each.wager.is_free}
    if not any(seat.holding and seat.holding.balance < least and seat.player.id not in betting for seat in seats):
        return None
    return button(_("Free hand"), table_route(view.id, "free", view.button_number + 1), ButtonStyle.success)


def any_bet(_: Words, view: TableView, to: str = "bet") -> Item:
    return button(_("Bet…"), table_route(view.id, f"{to}-form"), ButtonStyle.primary)


def bet_rows(_: Words, view: TableView, first: Item | None, to: str = "bet") -> Rows:
    """Return the buttons that bet. The amounts lead, since they work for everyone, and Rebet does not."""
    amounts = dict.fromkeys(min(view.terms.min_bet * times, view.terms.max_bet) for times in QUICK_MULTIPLES)
    quick = [
        button(
            _("Bet {amount}", amount=_.number(each)),
            table_route(view.id, to, view.button_number + 1, each),
            ButtonStyle.primary,
        )
        for each in amounts
    ]
    return [row(*quick), row(first, any_bet(_, view, to), free_hand(_, view))]


def rules(_: Words, view: TableView) -> Item:
    return button(_("Rules"), table_route(view.id, "rules"))


def review(_: Words, shown: RoundView | None) -> Item:
    round_id = shown and shown.round_id
    return button(_("Review"), route("review", round_id or 0), enabled=bool(round_id))


def replay(_: Words, view: TableView, can_replay: bool) -> Item | None:
    round_id = view.round and view.round.round_id
    return button(_("Share replay"), route("replay", round_id)) if round_id and can_replay else None


def _seats_move(view: TableView, move: Move) -> tuple[str, bool]:
    in_turns = not (move.is_about_insurance or view.terms.together)
    nth = len(view.round.log) if view.round and in_turns else ANY_DECISION
    usable = any(seat.turn and move in seat.turn.moves and move not in seat.too_dear for seat in view.acting)
    return table_route(view.id, "move", view.button_number, nth, move), usable


def rows_of_moves(_: Words, view: TableView, shown: RoundView, wire: Callable[[Move], tuple[str, bool]]) -> Rows:
    """Return the rows of move buttons. `wire` gives a move's route, and whether it can be used."""

    def move_button(move: Move, label: str | None = None) -> Item:
        to, usable = wire(move)
        return button(label or _(names.MOVES[move]), to, style_of(move), usable)

    insurance = None
    if view.stage is Stage.INSURANCE:
        # Of all the seats, as a label that grew when a friend had answered would push the next button aside.
        even_money = all(seat.seat.is_offered_even_money(shown.rules) for seat in shown.seats)
        label = _("Insurance (even money)") if even_money else None
        insurance = row(move_button(Move.INSURE, label), move_button(Move.DECLINE))
    return [insurance, row(*map(move_button, moves_under(shown.rules)))]


def move_rows(_: Words, view: TableView) -> Rows:
    assert view.round
    return rows_of_moves(_, view, view.round, partial(_seats_move, view))


def hint(_: Words, view: TableView) -> Item | None:
    return button(_("Hint"), table_route(view.id, "hint"), enabled=bool(view.acting)) if view.terms.hints else None


def closed_rows(_: Words, to: str = "open") -> Rows:
    return [row(button(_("Join a new table"), route(to), ButtonStyle.primary))]


def bet_form(_: Words, table_id: int, terms: Terms, last: Wager | None, to: str = "typed-bet") -> Form:
    """Return the form for a typed bet, filled in with the player's last."""
    limits = {"least": _.number(terms.min_bet), "most": _.number(terms.max_bet)}
    hint = _("{least} to {most}. You can also type half, all or a percentage.", **limits)
    if terms.min_bet == terms.max_bet:
        hint = _("Every bet here is {amount}.", amount=limits["least"])
    fields = [box("bet", _("Your bet"), _.number(last.main) if last else "", hint)]
    for bet in terms.side_bets:
        placed = _.number(last.sides[bet]) if last and bet in last.sides else ""
        fields.append(box(bet, _(names.SIDE_BETS[bet]), placed, _("A side bet, up to your main bet."), required=False))
    return Form(_("Place a bet"), table_route(table_id, to), fields)
